from scripts.puzzles.finding import main

if __name__ == "__main__":
    main()
