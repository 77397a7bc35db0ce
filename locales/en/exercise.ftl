# An exercise's file has its own sentences in both languages.
exercise-text = { $en }
exercise-promise-broken = This input breaks a promise of the problem. { $promise }
exercise-trap = It passes the examples and fails on { $input }, a known trap. The usual cause, which may not be yours: { $why }
exercise-which-site = Both Programmers ({ $title }) and Baekjoon have a problem { $number }, and the file does not show which it solves. Write programmers/{ $number } or boj/{ $number }.
untested-gentle = The cases keep to { $limits }. The statement allows more, but the site's tests are not known to go further.
rules-limits = Limits
rules-examples = Examples
rules-idea = Idea
problems-is-built-in = built in
problems-level =
    { $site ->
        [boj] Baekjoon, { $level }
       *[programmers] Programmers, level { $level }
    }
