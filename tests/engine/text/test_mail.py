from email.message import EmailMessage

import pytest

from foreword.engine.text.mail import own_text

OWN = "Here it is.\nNote: it is long."
BOB, ANN = "Bob Ash <bob@zebrafish.example>", "Ann <ann@zebrafish.example>"
HEADERS = [
    f"De: {BOB}\nFecha: lun, 3 may 2021 a las 9:00\nAsunto: Cena\nPara: {ANN}",
    "De: Bob\nFecha: lunes",
    f"---------- Messaggio inoltrato ----------\nDa: {BOB}\nDate: lun 3 mag 2021 alle ore 09:00",
    "Da: Bob Ash\nInviato: lunedì 3 maggio 2021 09:00\nA: Ann\nOggetto: Cena",
    "________________________________\n*Van:* Bob Ash\n*Verzonden:* maandag 3 mei 2021 09:00",
    f"Início da mensagem encaminhada:\n\nDe: {BOB}\nAssunto: Jantar\nData: 3 de maio de 2021",
    f"-------- Пересылаемое сообщение --------\nОт: {BOB}\nДата: 3 мая 2021 г., 09:00",
    "De : Bob Ash\nEnvoyé : lundi 3 mai 2021 09:00\nÀ : Ann",
    "From: bob@zebrafish.example\nTo: ann@zebrafish.example",
    # No word of these languages is known to the reader.
    f"Lähettäjä: {BOB}\nLähetetty: maanantai 3. toukokuuta 2021 9.00\nAihe: Päivällinen",
    "Kimden: Bob Ash\nGönderildi: 3 Mayıs 2021 Pazartesi 09:00\nKime: Ann\nKonu: Lunch",
    f"差出人：{BOB}\n送信日時：2021年5月3日 9:00\n宛先：Ann",
    f"-------- Továbbított üzenet --------\nTárgy: Ebéd\nDátum: 2021. 05. 03. 9:00\nFeladó: {BOB}",
    f"Από: Bob Ash [mailto:bob@zebrafish.example]\nΠρος: {ANN}",
]
ATTRIBUTIONS = [
    f"Em seg., 3 de mai. de 2021 às 09:00, {BOB} escreveu:",
    f"пн, 3 мая 2021 г. в 09:00, {BOB}:",
    "03.05.2021 09:00, Bob Ash пишет:",
    f"W dniu 3.05.2021 o 09:00, {BOB}\nnapisał(a):",
    "ma 3. toukok. 2021 klo 9.00 Bob Ash <\nbob@zebrafish.example> kirjoitti:",
    f"{BOB} 于2021年5月3日周一 09:00写道：",
    "bob@zebrafish.example wrote:",
]


def read(body, subtype="plain"):
    message = EmailMessage()
    message["Subject"] = "Fwd: Lunch"
    if subtype == "html":
        body = "".join(f"<div>{line}</div>" for line in body.replace("<", "&lt;").split("\n"))
    message.set_content(body, subtype)
    return "\n".join(filter(None, own_text(bytes(message)).split("\n")))


@pytest.mark.parametrize("subtype", ["plain", "html"])
@pytest.mark.parametrize("opening", HEADERS + ATTRIBUTIONS)
def test_another_mail_is_known_by_its_shape(opening, subtype):
    assert read(f"{OWN}\n{opening}\n\nTheirs.\nPS: theirs too.", subtype) == OWN


@pytest.mark.parametrize(
    "quoted",
    [
        *(f"{line}\n> Theirs" for line in ATTRIBUTIONS),
        "Den 3 maj 2021 skrev Bob Ash:\n\n> Theirs",
        f"Inizio messaggio inoltrato:\n\n> Da: {BOB}\n> Oggetto: Cena\n>\n> Theirs",
    ],
)
def test_an_answer_below_a_quote_is_kept(quoted):
    assert read(f"{quoted}\n\n{OWN}") == OWN


@pytest.mark.parametrize(
    "own",
    [
        "Note: bring a coat.\nPS: and a hat.\nPPS: it may rain.",
        "Nota: trae un abrigo.\nFecha: 3 de mayo de 2021, 9:00\nLugar: el parque",
        "What: Summer Party\nWhen: 3 May 2021, 18:00\nWhere: the hall\nRSVP: ann@zebrafish.example",
        "Contact: ann@zebrafish.example\nDate: 3 May 2021, 18:00",
        "From: London\nTo: Paris",
        "Agenda\n------\nFirst: the budget\nSecond: the roof",
        "The meeting on 3 May 2021 at 10:00 has this agenda:\nThe roof.",
        "In 1859 Darwin wrote:\nThere is grandeur in this view of life.",
        f"Please send these to {ANN}:\nThe keys.",
    ],
)
def test_the_senders_own_labels_are_kept(own):
    assert read(f"Hello.\n{own}\nBye.") == f"Hello.\n{own}\nBye."


@pytest.mark.parametrize("subtype", ["plain", "html"])
@pytest.mark.parametrize("dashes", ["-- ", "--", "--  ", "--\xa0"])
def test_a_signature_is_left_out_whatever_became_of_its_space(dashes, subtype):
    assert read(f"{OWN}\n{dashes}\nAnn, Manager", subtype) == OWN
