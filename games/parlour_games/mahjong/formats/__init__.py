"""The formats of layout files. docs/solitaire.md describes them.

Errors give their numbers as text, since an editor does not group the digits of a line's number.
"""
