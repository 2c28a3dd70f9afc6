from toolbridge.cli.main import main

main()
