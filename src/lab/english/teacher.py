"""Parses sentences with spaCy. Reads a JSON list of token lists, and writes a tree over each one's tokens."""

import json
import sys

import spacy
from spacy.tokens import Doc

nlp = spacy.load("en_core_web_md", exclude=["ner", "lemmatizer"])


def cut(forms):
    """spaCy cuts finer (do + n't). Each piece remembers the token that it came from."""
    pieces = [(owner, piece.text) for owner, form in enumerate(forms) for piece in nlp.tokenizer(form)]
    owners, words = zip(*pieces)
    return Doc(nlp.vocab, words=list(words), sent_starts=[at == 0 for at in range(len(words))]), owners


def tree_of(doc, owners):
    """A token stands for the highest of its pieces."""
    highest = {}
    for piece in sorted(doc, key=lambda piece: len(list(piece.ancestors))):
        highest.setdefault(owners[piece.i], piece)
    tokens = [highest[owner] for owner in sorted(highest)]
    return {
        "heads": [-1 if token.dep_ == "ROOT" else owners[token.head.i] for token in tokens],
        "relations": [token.dep_.lower() for token in tokens],
        "wordClasses": [token.tag_ for token in tokens],
    }


parsed = nlp.pipe(map(cut, json.load(sys.stdin)), as_tuples=True)
json.dump([tree_of(doc, owners) for doc, owners in parsed], sys.stdout)
