import sys

from hiplit.cli import main

sys.exit(main())
