"""The screens. This file stays empty, so that plain mode can be imported without Textual."""
