from minterm.cli.main import main

raise SystemExit(main())
