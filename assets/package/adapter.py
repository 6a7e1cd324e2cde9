# Added by linkdiff. PROGRAM keeps to testlib's convention, and this makes it keep to the ICPC's.
import os
import subprocess
import sys

files = [sys.argv[1], "/dev/stdin", sys.argv[2]] if IS_CHECKER else []
status = subprocess.call([sys.executable, os.path.join(os.path.dirname(os.path.abspath(__file__)), PROGRAM)] + files)
# Status 3 means that the checker itself has failed.
sys.exit(42 if status in (0, 42) else 1 if IS_CHECKER and (status == 3 or status < 0) else 43)
