help-replay = Watch a game in the terminal, or save it as a page or a GIF
help-replay-examples =
    banrye replay snake input.txt
    banrye replay crane input.txt -o game.html
    banrye replay snake input.txt -o game.gif
    banrye replay snake input.txt --mistake tail-moves-first
help-replay-problem = A built-in problem, from `banrye problems`
help-replay-file = The input; none, or -, reads stdin
help-replay-output = Write a page (.html) or an animation (.gif)
help-replay-force = Replace a file that banrye did not write, or that has been changed since
help-replay-mistake = Show this misread rule beside the true game; `banrye rules PROBLEM` lists the ids
help-replay-nth = Use only this game of an input that holds several, counted from 1
help-replay-json = Print the events as JSON, a line a game

replay-too-large = This game is too large to replay: { $what } is { $found }, and the limit is { $limit }. `banrye solve` still gives its answer.
replay-too-long = This game is too long to replay: it takes over { GROUPED($steps) } steps, or draws over { GROUPED($cells) } cells in all. `banrye solve` still gives its answer.
replay-limit-side = the board's side
replay-when-misread = When played with the mistake: { $why }
replay-in-game = { $game }: { $why }
replay-cannot-draw = Cannot draw the game: { $cause }
replay-terminal-failed = Cannot use the terminal: { $cause }
replay-unknown-format = Cannot tell what to write to { $path }. End the name with .html for a page or .gif for an animation; for the events, use --json, which prints them.
replay-several-games = The input holds { $count } games, and a file shows one. Choose with --nth 1 to --nth { $count }.
replay-no-such-game = --nth { $nth } names no game: the input holds { $count }, counted from 1.
replay-no-font = No Korean font was found, so the GIF's words are in English. Install one, such as Noto Sans CJK (fonts-noto-cjk).
replay-mistake-unknown = { $game } has no mistake `{ $id }`. Its mistakes are:{ $ids }
replay-mistake-mistyped = { $game } has no mistake `{ $id }`. Did you mean `{ $nearest }`? Its mistakes are:{ $ids }

replay-role-true = True rules
replay-role-misread = Misread rules
replay-answer = Answer
replay-game-number = Game { $number } of { $count }
replay-empty = (empty)
replay-difference = { $when } is where they first differ. True rules: { $right } Misread: { $wrong }
replay-difference-count = Every step is the same, and only the final count differs: { $right } by the true rules, { $wrong } when misread.
replay-cell-shows = Row { $row }, column { $column } shows { $glyph }.
replay-cell-empty = Row { $row }, column { $column } is empty.
replay-already-over = The game is already over.
replay-same-answer = { $first_difference } Yet both answer { $answer }, so this input does not expose the mistake.
replay-no-difference = The mistake makes no difference in this game: every step is the same, and both answer { $answer }.
replay-sketch-start = At the start
replay-sketch-stack = { $title } at the end:

replay-key-play = play, pause
replay-key-step = step
replay-key-back = one step back
replay-key-forward = one step on
replay-key-event = event
replay-key-previous-event = previous event
replay-key-next-event = next event
replay-key-next-of = next { $kind }
replay-key-ends = start, end
replay-key-first = start
replay-key-last = end
replay-key-speed = speed
replay-key-difference = difference
replay-key-game = next game
replay-key-quit = quit
replay-playing = playing
replay-paused = paused
replay-finished = finished
replay-window-small = Make the window larger, or press q.

replay-page-theme = Light or dark
replay-page-board = The board
replay-page-controls = Playback
replay-page-timeline = Timeline
replay-page-zoom = Whole board
replay-page-difference = Go there
replay-page-copy = Copy
replay-page-copied = Copied
replay-page-needs-script = Turn on JavaScript to play the game.
replay-named-step = Your answer, { $answer }, points at the marked step ({ $time }). The true run goes on from there.
replay-named-past-end = The true run never gets to your answer, { $answer }. It ends at the marked step ({ $time }).
replay-page-named = Go there
