read-no-game = No game was found in the input.
