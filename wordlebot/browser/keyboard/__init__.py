"""Puts a word on the page, by whatever means it takes."""
