"""The views of Explore, in groups, in the order of a course."""

from ...engine.base.translation import tr_noop
from .chain_view import ChainView
from .contest_view import ContestView
from .line_views import PerplexityView, RankView
from .network_views import FeedForwardView, RecurrentView
from .next_word_view import NextWordView
from .ngram_views import BigramView
from .samples_view import SamplesView
from .sense_views import WordNetView
from .term_document_view import TermDocumentView
from .three_views_view import ThreeViewsView
from .transformer_views import AttentionView, SubwordView
from .vector_views import AnalogyView, NeighboursView, PlaneView
from .view import View

GROUPS: dict[str, tuple[type[View], ...]] = {
    tr_noop("Counting words"): (
        NextWordView,
        ChainView,
        BigramView,
        RankView,
        PerplexityView,
        SamplesView,
    ),
    tr_noop("Meaning"): (
        TermDocumentView,
        NeighboursView,
        AnalogyView,
        PlaneView,
        WordNetView,
        ThreeViewsView,
    ),
    tr_noop("Networks"): (FeedForwardView, RecurrentView, ContestView, SubwordView, AttentionView),
}
