"""`make promise`: records what has been added to the interface, and to what is stored."""

from tests.promises import interface, stored

interface.record()
stored.keep_what_is_new()
