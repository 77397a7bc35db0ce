help-check = 내 풀이가 틀리는 가장 작은 반례와 그 원인을 찾습니다
help-check-problem = `banrye problems`에 나오는 이름, 문제 번호, 문제 폴더, 또는 problem.toml. 생략하면 파일의 경로를 보고 문제를 찾습니다
help-check-paths = 풀이 파일이나 폴더. -를 쓰면 붙여 넣을 수 있습니다
help-check-json = 풀이마다 JSON 한 줄로 출력합니다
help-check-seed = 테스트를 만드는 시드. 시드가 같으면 결과도 같습니다
help-check-cases = 실행할 테스트 케이스 수(기본 2000)
help-check-input = 이 파일의 입력도 실행합니다. 여러 번 쓸 수 있습니다
help-check-only = --input의 입력만 실행하고 프로그램의 출력을 모두 보여 줍니다
help-check-language = 파일 이름으로 알 수 없을 때의 언어: python, c, cpp, java, javascript, rust, kotlin, go, csharp
help-check-cmd = 표준 입력을 읽는 이 명령으로 실행합니다. {"{}"} 자리에 파일이 들어갑니다
help-check-time-limit = 케이스당 CPU 시간 제한(초, 기본: 문제의 제한 또는 3)
help-check-memory-limit = 케이스당 메모리 제한(MiB, 기본: 문제의 제한 또는 512)
help-check-jobs = 동시에 실행할 케이스 수(기본: 코어 수)
help-check-fresh = 케이스마다 프로세스를 새로 띄웁니다(느림)
help-check-save = 반례를 이 파일에 저장합니다
help-check-report = 채점 결과와 내 코드의 실행 과정, 재생 화면을 웹 페이지로 저장합니다. 파일이 여럿이면 결과 표와 원인을 모읍니다
help-check-csv = Excel로 열 수 있는 결과 표를 저장합니다
help-check-force = banrye가 만들지 않았거나 그 뒤에 고친 파일도 덮어씁니다
help-check-sandbox = 직접 지정한 풀이 파일과 문제까지 샌드박스에서 실행합니다(Linux 전용)
help-check-no-sandbox = 모든 프로그램을 내 권한으로 실행합니다. 믿을 수 있는 코드에만 쓰세요
help-check-watch = 파일을 저장할 때마다 다시 채점합니다
help-check-trace = 반례에서 반복문이 한 바퀴 돌 때마다 내 변수가 어떻게 바뀌는지 표시
help-check-repair-time = 고칠 방법을 찾는 데 쓸 시간(초). 기본값은 파일 하나면 10, 여러 개면 0
help-check-examples =
    banrye check snake 풀이.py
    banrye check 1753 풀이.py
    banrye check crane Solution.java --report 결과.html
    banrye check snake - --language cpp
    banrye check snake 풀이.py --input 반례.txt --only
    banrye check snake 과제/ --csv 결과.csv
    banrye check 스터디-저장소/

check-whole-number-within = { $least } 이상 { $most } 이하의 정수여야 합니다.
check-seconds = 0.01 이상 3600 이하의 수(초)여야 합니다.
check-any-seconds = 0부터 3600까지의 초 단위 수여야 합니다.
check-languages = 쓸 수 있는 언어는 { $names }입니다. 다른 언어는 --cmd로 실행하세요.
check-stdin-twice = 풀이와 입력을 둘 다 붙여 넣을 수는 없습니다. 하나는 파일로 저장해 주세요.
check-paste-language = 풀이를 붙여 넣을 때는 언어도 적어야 합니다. --language 뒤에 { $names } 중 하나를 적으세요.
check-paste-now = 풀이를 붙여 넣은 뒤 { $keys }.
check-watch-needs-file = --watch는 파일로 저장한 풀이에만 쓸 수 있습니다.
check-output-one-file = --save와, --watch와 함께 쓰는 --report는 풀이 하나의 결과만 담습니다. 파일 하나만 채점하거나 --csv를 쓰세요.
check-report-html = --report는 웹 페이지를 만듭니다. 파일 이름이 .html로 끝나야 합니다.
check-no-programs = { $path } 폴더에 채점할 수 있는 풀이가 없습니다. 다른 언어는 --cmd로 실행하세요.
check-files-passed-over = 프로그램으로 보이지 않아서 넘어간 파일 { $count }개: { $names }
check-needs-file = 채점할 풀이 파일도 적어 주세요. 예: banrye check { $problem } 풀이.py
check-other-problem = 다른 문제의 풀이입니다. banrye check { $problem } 명령으로 채점하세요.
check-no-legal-case = 문제 조건에 맞는 입력을 만들지 못했습니다. 만든 입력이 모두 검증기나 제한에 걸렸습니다. 검증기를 확인하거나 problem.toml에 생성기를 추가하세요.
check-fewer-cases =
    { $why ->
        [slow] 실행이 오래 걸려서 케이스 { $cases }개 중 { $tried }개까지만 채점했습니다. 끝까지 채점하려면 --cases { $cases } 옵션을 붙이세요.
       *[illegal] 케이스 { $cases }개 중 { $tried }개만 실행했습니다. 나머지는 검증기가 거부했습니다.
    }
check-limit-once = 제한을 넘은 케이스가 있었지만, 다시 실행하니 통과해서 맞은 것으로 쳤습니다. 풀이가 제한에 아슬아슬하거나 컴퓨터가 잠시 느려진 것 같습니다.
check-over-output-limit = 디버그 출력이 너무 길어서, 실행한 케이스 { $tried }개 중 { $cases }개는 답을 확인하지 못했습니다. 출력을 지우고 다시 채점하세요.
check-about-file = { $file }: { $text }

check-preparing = 준비 중
check-building = 문제의 프로그램을 빌드하는 중
check-generating = 입력을 만드는 중
check-searching = 반례 찾는 중
check-shrinking = 반례 줄이는 중
check-enlarging = 큰 입력으로 시험하는 중
check-diagnosing = 원인 찾는 중
check-precompiling = 다음 빌드가 빨라지도록 준비하는 중(한 번만)
check-watching = 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl+C를 누르세요.

check-verdict =
    { $id ->
        [accepted] 맞았습니다
        [wrong_answer] 틀렸습니다
        [runtime_error] 런타임 에러
        [time_limit] 시간 초과
        [memory_limit] 메모리 초과
        [output_limit] 출력 초과
        [compile_error] 컴파일 에러
       *[not_judged] 채점 불가
    }
check-accepted = 테스트 케이스 { $cases }개를 모두 통과했습니다. 다만 반례가 아예 없다는 보장은 아닙니다.
check-accepted-only = 직접 넣은 입력 { $cases }개를 모두 통과했습니다.
untested-large = 큰 입력은 시험하지 못함
untested-maybe-large = 작은 입력만 시험함
untested-some = 일부 케이스는 시험하지 못함
untested-others = 주어진 입력만 시험함
untested-doubt = 큰 입력에서는 불확실
untested-size = { $name } 값은 제한인 { GROUPED($limit) }까지가 아니라 { GROUPED($tried) }까지만 시험했습니다. 그보다 큰 입력은 banrye가 만들지 못합니다.
untested-doubt-fault = 검증기가 받아들이는 입력({ $input })에서 { check-fails }. 문제에서 허용하지 않는 입력이거나 정답 코드가 틀렸을 수 있어서 오답으로 치지 않았습니다. 문제의 조건과 맞춰 보세요.
untested-doubt-memory = 큰 입력({ $sizes })에서 메모리 제한을 넘겼지만 오답으로 치지 않았습니다. 채점 사이트의 테스트는 이보다 쉬울 수 있습니다.
untested-doubt-time =
    큰 입력({ $sizes })에서 시간 제한을 넘겼지만 오답으로 치지 않았습니다. { $why ->
        [reference] 정답 코드도 이 입력에서는 느려서, 채점 사이트에는 이런 테스트가 없을 가능성이 큽니다.
        [estimate] { $seconds }초쯤 걸릴 것으로 보입니다. 채점 사이트의 테스트가 더 쉽거나 컴퓨터나 실행 환경이 더 빠르면 통과할 수도 있습니다.
        *[gentler] 채점 사이트의 테스트는 이보다 쉬울 수 있습니다.
    }
untested-size-not-found = 검증기는 { $name } 값을 { GROUPED($limit) }까지 허용하지만, 조건에 맞는 입력은 { GROUPED($tried) }까지만 만들 수 있었습니다. 그보다 큰 입력은 폴더에 들어 있는 것뿐입니다.
untested-doubt-tests = 테스트가 수백 개 들어 있는 입력에서 시간 제한을 넘겼지만 오답으로 치지 않았습니다. 문제에 테스트 개수의 제한이 없어서, 채점 사이트의 입력에는 테스트가 몇 개뿐일 수도 있습니다.
untested-small-inputs = 가장 큰 입력이 { $size }밖에 되지 않아서 문제의 제한에 못 미칠 수 있습니다. 시간 초과나 오버플로, 너무 깊은 재귀는 큰 입력에서만 드러나기도 합니다.
untested-generator = { $file } 파일이 만든 입력은 검증기가 모두 거부해서 시험하지 못했습니다.
untested-refused =
    { $class ->
        [small] 작은 입력은
        [larger] 중간 크기의 입력은
        [heavy] 제한을 꽉 채운 입력은
       *[random] 무작위로 만든 입력은
    } 검증기가 모두 거부했습니다. 조건에 맞는 입력이라면 검증기를 고치세요.
untested-refused-large = 값이 { GROUPED($ran) }개를 넘는 입력(최대 { GROUPED($refused) }개)은 검증기가 모두 거부했습니다. 조건에 맞는 입력이라면 검증기를 고치세요.
untested-extremes = 제한을 꽉 채운 케이스를 다 실행하기 전에 채점이 끝났습니다. --cases를 늘리면 모두 실행합니다.
untested-only = 직접 넣은 입력만 실행해서 다른 입력에서는 틀릴 수 있습니다. 전체를 채점하려면 --only를 빼세요.
check-at-case = ({ $case }번째 케이스)
check-heading-counterexample = 찾아낸 가장 작은 반례:
check-heading-large-counterexample = 반례:
check-heading-input = 입력:
check-input-test = { $count }개 중 처음으로 답이 틀린 { $number }번째 부분입니다. --save로 입력 전체를 저장할 수 있습니다.
check-input-cut = ... 길어서 줄였습니다. --save로 전체를 저장할 수 있습니다.
check-large-input =
    { $sizes }{ $shape ->
        [random] , 값은 무작위
        [all-highest] , 값은 가능한 한 크게
        [all-lowest] , 값은 가능한 한 작게
        [ascending] , 가능한 곳은 오름차순
        [descending] , 가능한 곳은 내림차순
        [widest] , 구간은 가능한 한 넓게
        [winding] , 길고 구불구불한 길 하나
        [winding-inverted] , 길고 구불구불한 길 하나
        [nested] , 깊이 중첩된 괄호
        *[none] {""}
    }. 너무 길어서 보여 주지 않습니다. --save로 저장할 수 있습니다.
check-more-lines = ... { $count }줄 더 있음
check-heading-stream =
    { $hidden ->
        [0] { $label }:
       *[other] { $label } 끝부분:
    }
check-heading-line = { $line }번째 줄: { $error }
check-heading-cause = 원인: { check-fault-name }
check-heading-aside = 함께 고칠 점: { check-fault-name }
check-heading-named = 원인: { $id } (입력 { $cases }개로 확인)
check-heading-pair = 원인: { $id } ({ $partner } 실수와 함께, 입력 { $cases }개로 확인)
check-heading-partial = 원인: { $id } (이 반례의 원인이며, 잘못된 곳이 더 있습니다)
check-heading-unnamed = 자주 하는 실수 목록에는 없습니다. 실행 결과에서 찾은 단서:
check-heading-hint = 실행 결과에서 찾은 단서:
check-heading-answer =
    { $lines ->
        [0] { $label }: { check-actual-nothing }
        [1] { $label }:
       *[other] { $label } ({ $lines }줄):
    }
check-cause = { $summary } { $advice }
check-cause-named = { check-cause } 입력 { $cases }개로 확인해 보니 결과가 모두 이 설명대로였습니다.
check-cause-pair = { check-cause } 입력 { $cases }개로 확인해 보니, 이 실수와 { $partner } 실수를 함께 했을 때의 결과와 모두 같았습니다.
check-cause-partial = { check-cause } 이 반례는 이 실수 때문이지만, 잘못된 곳이 더 있습니다.
check-cause-with-id = { $text } ({ check-fault-name })
check-next-trace = --trace를 붙이면 이 입력에서 변수가 바뀌는 과정을 볼 수 있습니다.
check-label-expected = 정답
check-label-actual = 내 답
check-label-other-run = 다시 실행했을 때
check-label-input = 입력
check-label-stdout = 내 출력
check-label-stderr = 내 오류 출력
check-label-compiler = 컴파일러 메시지
check-label-line = { $line }번째 줄
check-label-save = 반례 저장
check-label-replay = 재생
check-label-one-file = 파일 하나 자세히 보기
check-verbatim = { $text }
check-actual-nothing = (출력 없음)

check-fails =
    { $verdict ->
        [runtime_error] 런타임 에러가 납니다
        [time_limit] 시간 초과가 납니다
        [memory_limit] 메모리나 시간 제한을 넘습니다
        [output_limit] 출력이나 시간 제한을 넘습니다
       *[wrong_answer] 오답이 나옵니다
    }
check-others =
    { $verdict ->
        [wrong_answer] 다른 입력 { $without }개는 모두 정답이었습니다
       *[other] 다른 입력 { $without }개는 끝까지 실행됐습니다
    }
check-trigger-always = 실행한 입력 { $cases }개 모두에서 { check-fails }. 입력 읽기, 반복문, 답 출력처럼 항상 실행되는 부분을 살펴보세요.
check-trigger-when = { $fact } 경우에 { check-fails }. 이런 입력 { $with }개는 모두 틀렸고, { check-others }.
check-trigger-only-when = { $fact } 경우에만 { check-fails }. 이런 입력 { $with }개 중 { $failed }개가 틀렸고, { check-others }.
check-blank-line = 빈 줄만 출력합니다.
check-blank-line-advice = 이 입력에서 출력할 문자열이 왜 비어 있는지 확인하세요.
check-trigger-slow = { $sizes }일 때 시간 초과가 납니다. 정답 코드는 같은 입력을 { $reference }초에 풉니다. 통과한 케이스 중 가장 느린 것{ $case }은 { $seconds }초가 걸렸습니다. 무한 루프가 아니라면 큰 입력도 빨리 푸는 방법이 필요합니다.
growth-onset = { $name } = { GROUPED($from) }쯤부터 시간 초과입니다 (제한은 { $name } = { GROUPED($limit) }, { $seconds }초).
growth-power = 실행 시간이 { $power }에 비례해 늘어나서, { $name } = { GROUPED($limit) }에서는 { $time } 걸립니다.
growth-exponential = 실행 시간이 { $name }에 따라 지수적으로 늘어나서, { $name } = { GROUPED($limit) }에서는 { $time } 걸립니다.
growth-reference = 정답 코드는 그 크기의 입력을 { $seconds }초에 풉니다.
growth-duration =
    { GROUPED($count) }{ $unit ->
        [year] 년쯤
        [day] 일쯤
        [hour] 시간쯤
        [minute] 분쯤
        *[second] 초쯤
    }
growth-ages = 천 년도 넘게
growth-seconds = { $seconds }초
growth-chart = { $name }에 따른 실행 시간 (두 축 모두 로그 눈금, 점선은 추정치)
growth-chart-limit = 시간 제한 { $seconds }초
check-needs-64-bits = 정답이 32비트 정수의 범위를 넘습니다. 오버플로가 나는 `int`가 없는지 살펴보세요.
check-trigger-large = { $sizes } 정도부터 { check-fails }. 모양이 같고 더 작은 입력은 통과합니다.
check-trigger-beyond = 문제의 작은 입력은 모두 통과하고, 수가 더 커질 때만 { check-fails }.
check-wrong-despite-prints = 답 자체가 틀렸습니다. 마지막에 출력한 수가 정답과 달라서, 다른 출력을 지우는 것만으로는 맞지 않습니다.
check-pattern-stuck = 실행한 모든 입력에서 답이 똑같이 { JOSA($answer, "이었습니다", "였습니다") }.
check-pattern-more = 틀린 답은 모두 정답보다 정확히 { $by }만큼 컸습니다.
check-pattern-less = 틀린 답은 모두 정답보다 정확히 { $by }만큼 작았습니다.
check-pattern-large = 틀린 답은 모두 정답보다 컸습니다.
check-pattern-small = 틀린 답은 모두 정답보다 작았습니다.

check-difference = 처음 달라지는 곳은 { $place }입니다. 정답: { $expected }, 내 답: { $got }
check-difference-word =
    { $line }번째 줄의 { $word }번째 값
check-difference-item = 인덱스 { $path }
check-difference-end = (더 없음)
check-difference-spacing =
    { $line }번째 줄에서 공백이 처음 달라집니다. `·`은 공백, `→`는 탭, `¶`는 줄의 끝입니다.
check-near-remainder = 내 답을 나눈 나머지가 정답입니다(나누는 수: { GROUPED($modulus) }). 문제가 나머지를 요구하는지 확인하세요.
check-near-case = 대소문자만 다릅니다.
check-near-decimal = 두 수가 거의 같습니다. 오차를 허용하는 문제라면 problem.toml에 `tolerance = 1e-6`을 추가하고, 아니라면 문제의 출력 형식에 맞춰 주세요.
check-checker-rejects = 문제의 정답 검사기가 오답으로 판정했습니다. 위의 정답은 가능한 답 중 하나입니다.
check-other-order = 순서만 다릅니다. 순서가 상관없는 문제라면 problem.toml에 `any_order = true`를 적어 주세요.
check-several-answers = 정답이 여러 개일 수 있는 문제라면 problem.toml에 `checker`를 추가해야 합니다.

check-heaviest-time = 가장 느린 케이스{ $case }: { $seconds }초 (제한 { $limit }초, 정답 코드 { $reference }초)
check-heaviest-memory = 최대 메모리: { $mib } MiB (제한 { $limit } MiB, 정답 코드 { $reference } MiB)
check-of-sizes = ({ $sizes })
check-reference-near-limit = 제한 시간을 넘겨 { $seconds }초가 걸린 케이스가 있습니다. 이 컴퓨터에서는 정답 코드도 제한 시간의 절반 이상을 쓰는 케이스라서, 시간을 { $times }배까지 주었습니다.
check-too-heavy-for-python = 가장 무거운 케이스({ $sizes })에서 제한 시간을 넘겨 { $seconds }초가 걸렸습니다. PyPy로는 훨씬 빠르기 때문에 이런 케이스에서는 Python에 시간을 { $times }배까지 줍니다. PyPy로 제출하세요.
check-much-slower = 정답 코드보다 훨씬 느립니다. 시간 제한이 더 짧거나 테스트가 더 까다로우면 시간 초과가 날 수 있습니다.
check-reference-is-slow-too = 제한을 넘었지만, 정답 코드도 이 케이스에서 느려서 통과로 쳤습니다.

check-fault-name =
    { $id ->
        [no-output] 출력 없음
        [not-a-number] 정수가 아닌 답
        [number-format] 수의 표기
        [extra-output] 불필요한 출력
        [output-format] 출력 형식
        [nondeterministic] 실행마다 다른 결과
       *[other] { $id }
    }
output-fault-summary =
    { $id ->
        [no-output] 답을 출력하지 않고 끝납니다.
        [not-a-number] 답이 정수가 아닙니다.
        [number-format] 03, +3, 3n처럼 수 앞뒤에 다른 글자가 붙어 있습니다. 채점기는 글자 그대로 비교하므로 틀린 답이 됩니다.
        [extra-output] 답 말고 다른 내용도 출력해서, 그대로 제출하면 틀립니다. 풀이 자체는 마지막에 출력한 수로 채점했습니다.
        [output-format] 내용은 맞지만 공백이나 줄 바꿈이 다릅니다. 제출하면 "출력 형식이 잘못되었습니다"가 나옵니다.
       *[nondeterministic] 같은 입력에도 실행할 때마다 결과가 다릅니다.
    }
output-fault-advice =
    { $id ->
        [no-output] 함수를 호출했는지, 반복문이 어떻게 끝나든 답을 출력하는지 확인하세요.
        [not-a-number] 리스트, 문자열, 소수를 답으로 내거나 return을 빠뜨린 곳이 없는지 확인하세요.
        [number-format] 자릿수를 맞추지 말고 숫자만 출력하세요. JavaScript의 BigInt는 String(answer)로 바꿔서 출력합니다.
        [extra-output] 디버그 출력과 입력 안내 문구를 지우고, 답은 한 번만 출력하세요.
        [output-format] 줄 앞과 값 사이의 공백, 빈 줄을 정답과 비교해 보세요. 줄 끝의 공백은 상관없습니다.
       *[nondeterministic] 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수를 찾아보세요.
    }

check-row-failed = { $case }번째 케이스에서 실패, 원인은 찾지 못함
check-row-cases = 케이스 { $cases }개 통과
check-summary = 파일 { $files }개: { $counts }
check-summary-count = { $verdict } { $count }개
check-summary-no-proof = 케이스를 모두 통과해도 반례가 아예 없다는 보장은 아닙니다.
