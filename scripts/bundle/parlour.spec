# PyInstaller runs this. The work is in a module, where the checks can see it.
from bundle.freeze import freeze

freeze()
