"""Takes no arguments: the table and the seat come in the environment, where other users cannot read them."""

import os
import sys

from cardtable.net.address import read_address
from cardtable.ui.guest.app import GuestApp
from cardtable.ui.guest.driver import PageDriver
from cardtable.web.terms import TABLE_VARIABLE, TOKEN_VARIABLE

if TABLE_VARIABLE not in os.environ or TOKEN_VARIABLE not in os.environ:
    sys.exit("This is started for each browser guest by: cardtable host GAME --web")
app = GuestApp(read_address(os.environ[TABLE_VARIABLE]), os.environ[TOKEN_VARIABLE])
app.driver_class = PageDriver
app.run()
