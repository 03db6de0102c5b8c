"""Python runs this before a program under test.

The source's own folder comes last on the path. So the program can import a helper from there, but a file such
as random.py cannot stand in for a standard module.
"""

import os
import site
import sys

# PYTHONPATH leads to this file, so the user's own value has come under another name.
sys.path[1:1] = filter(None, os.environ.get("LINEUP_LIBRARIES", "").split(os.pathsep))
sys.path.append(os.environ["LINEUP_HELPERS"])
# Python would otherwise go on to import any usercustomize.py in that folder.
site.ENABLE_USER_SITE = False
