problem-unknown =
    `{ $name }` 문제를 찾지 못했습니다. `banrye problems`의 목록에 없고, 현재 폴더에도 이 이름의 문제 폴더가 없습니다. { $places }
    정답 코드와 예제 입력이 있으면 이렇게 직접 만들 수 있습니다.
    banrye new { $folder } --reference 정답.py --sample 예제.txt
problem-mistyped = `{ $name }` 문제를 찾지 못했습니다. 혹시 { $nearest } 문제인가요? 이름으로 부르는 내장 문제는 { $names }입니다.
problem-comes-first = 경로로는 어떤 문제인지 알 수 없으니, 파일(`{ $name }`)보다 문제를 먼저 적어야 합니다. `banrye problems`에 나오는 이름, 문제 번호, 또는 문제 폴더를 적으세요. 예: banrye check snake { $name }
problem-no-file = `{ $name }` 폴더에는 problem.toml도, 정답 코드(`correct*`)도, 답이 딸린 테스트도 없습니다. { $names } 중 하나나 `banrye new`로 만든 폴더를 먼저 적으세요.
problem-no-rules = 규칙 설명은 내장 문제에만 있습니다. { $problem } 문제는 내장 문제가 아닙니다.
problem-no-replay = { $problem } 문제는 재생할 수 없습니다. 재생은 `banrye problems`의 맨 앞에 나오는 열두 문제만 지원합니다.

## A problem file

problem-no-reference = `reference`가 없습니다. reference = "정답.py"처럼 정답 코드를 적어 주세요.
problem-no-program = { $path } 파일이 없거나 읽을 수 없습니다.
problem-hint-relative = 경로는 이 파일이 있는 폴더를 기준으로 적습니다.
problem-hint-limit = 이 제한은 { $file }의 { $line }번째 줄에 있습니다.
problem-hint-test = 이 테스트가 맞다면 문제 지문을 보고 { $file } 파일을 고치세요.
problem-validator-refuses = 검증기({ $file })가 이 입력을 받아들이지 않습니다. { $how }
problem-guesses = { $file }의 제한 중 일부({ $lines }번째 줄)는 예제를 보고 추측한 값이라, 실제로는 나오지 않는 입력이 반례로 나올 수 있습니다. 문제 지문을 보고 고친 뒤 `# guess`를 지우세요.
problem-unusable = 생성기가 만든 입력 중 { $count }개는 제한에 어긋나거나 검증기가 거부해서 건너뛰었습니다.

## A problem's own programs

problem-tool-failed =
    내 풀이가 아니라 { $role ->
        [reference] 정답 코드
       *[other] { $role }
    }({ $file })에 문제가 있습니다. { $why }
problem-tool-compile-error =
    컴파일되지 않습니다.
    { $log }
problem-tool-language = banrye가 실행할 수 없는 언어입니다. 다음 중 한 언어로 쓴 프로그램으로 바꿔 주세요: { $known }
problem-tool-ended = { $ending }{ $said }
problem-tool-error = 아래 오류를 내고 끝났습니다.
problem-tool-time = { $seconds }초 안에 끝나지 않았습니다.
problem-tool-memory = 메모리를 { $mib } MiB 넘게 썼습니다.
problem-tool-output = 출력이 { $mib } MiB를 넘었습니다.
problem-tool-no-value = 답이 될 수 없는 값(`{ $value }`)을 반환했습니다.
problem-input-cut =
    { $start }
    {"..."} ({ $sizes })
problem-reference-ended =
    { $how }
    이때의 입력:
    { $input }
    { $layout ->
        [0] 문제 조건상 나올 수 없는 입력이라면 생성기나 검증기를 고치세요. 나올 수 있는 입력이라면 다른 정답 코드를 쓰세요.
       *[1] 문제 조건상 나올 수 없는 입력이라면 problem.toml의 제한(limits)을 더 좁히세요. 나올 수 있는 입력이라면 다른 정답 코드를 쓰세요.
    }
problem-reference-varies =
    아래 입력에서 실행할 때마다 답이 다릅니다.
    { $input }
    나올 수 없는 입력이라면 제한을 더 좁히고, 정답이 여러 개인 문제라면 정답 검사기를 추가하세요.
problem-reference-silent =
    { $has_function ->
        [0] 어떤 입력에도 아무것도 출력하지 않습니다. 함수만 정의한 코드라면 problem.toml에 `function`을 추가하세요.
       *[other] 아무것도 출력하지 않고, 이 인자를 받는 `{ $function }` 함수도 없습니다.
    }
problem-reference-stub = 어떤 입력에도 `{ $answer }`처럼 머리말만 출력하고 값은 출력하지 않습니다. 덜 짠 코드로 보이니 다른 정답 코드를 쓰세요.
problem-reference-differs =
    답이 { $path }의 내용과 다릅니다. 파일의 답:
    { $stated }
    정답 코드의 답:
    { $answer }
    틀린 쪽을 고치세요. 둘 다 맞는 답이라면 problem.toml에 `tolerance`나 `checker`를 추가하세요.
problem-generator-unreadable = 시드가 { $seed }일 때 출력의 { $line }번째 줄이 `input` 형식과 맞지 않습니다. { $cause }
problem-checker-refuses =
    정답 코드의 답도 오답으로 판정합니다. { $how }
    이때의 입력:
    { $input }
problem-checker-accepts-all =
    틀린 것이 분명한 다음 답도 정답으로 판정합니다.
    { $answer }
    이때의 입력:
    { $input }
    오답이면 종료 코드 1로 끝나야 합니다. 출력하는 내용은 판정에 쓰이지 않습니다.
problem-validator-crashes =
    입력을 검사하다가 예상치 못한 오류로 끝났습니다. { $how }
    이때의 입력:
    { $input }
    입력을 거부하려면 `assert`를 쓰거나 0이 아닌 코드로 종료해야 합니다.
problem-unvouched-input = 이 입력은 problem.toml의 제한을 지키지만 정답 코드로 확인하지는 못했습니다. 문제의 조건에 어긋나는 입력이라면 그 조건을 `limits`에 적어 주세요.
untested-answers = 답은 예제만 비교함
untested-no-reference = 정답 코드가 없어서 예제가 아닌 입력에서는 답을 비교하지 않았습니다.
untested-guesses = { $file }의 제한이 추측한 값이라 다른 입력은 실행하지 않았습니다. 문제를 보고 고친 뒤 `# guess`를 지우세요.
check-answer-unknown = (알 수 없음)
check-accepted-unanswered = 예제는 모두 맞았고, 케이스 { $cases }개에서 런타임 에러나 시간 초과가 없었습니다.
