"""The Compare page: sentences, ranked as they are typed."""
