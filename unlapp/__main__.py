from unlapp.cli import main

main()
