"""Python runs this before a program under test.

The source's own folder comes last on the path. So the program can import a helper from there, but a file such
as random.py cannot stand in for a standard module.
"""

import os
import site
import sys

sys.path.append(os.environ["LINEUP_HELPERS"])
# Python would otherwise go on to import any usercustomize.py in that folder.
site.ENABLE_USER_SITE = False
