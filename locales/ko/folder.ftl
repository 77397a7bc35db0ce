## banrye problems

help-problems = 내장 문제와 문제 모음에 있는 문제를 보여 줍니다
help-problems-word = 번호나 제목에 이 말이 들어간 문제만 보여 줍니다
help-problems-examples =
    banrye problems
    banrye problems 연구소
problems-built-in = 내장 문제
problems-none = 번호나 제목으로 `{ $word }` 검색을 했지만 맞는 문제가 없습니다.
problems-faulty = problem.toml이나 metadata.yaml에 오류가 있음
problems-no-answers = 정답 코드 없음
problems-no-inputs = 입력 없음
problems-tests-only = 고정 테스트만 있음

## Finding a folder

folder-no-collection =
    testcase.ac의 문제 모음(11 MB)을 받으면 백준 문제 약 7,100개를 더 채점할 수 있습니다.
    banrye collection add
folder-looked-in = { $folders } 폴더도 찾아보았습니다. 있는 문제는 `banrye problems`로 보고, 문제 모음은 `banrye collection add`로 추가합니다.
folder-roots-missing = 문제 모음 폴더({ $missing })가 없습니다. 직접 추가한 것인지 BANRYE_PROBLEMS에 적힌 것인지는 `banrye collection list`로 볼 수 있습니다.
folder-looked-in-some = { folder-looked-in } { folder-roots-missing }
folder-ambiguous = `{ $name }`에 해당하는 문제가 여러 개입니다. 이 중 하나를 적어 주세요: { $names }
folder-bad-metadata = { $line }번째 줄을 읽을 수 없습니다({ $cause }).
folder-limit-too-high = `{ $key }` 값은 { GROUPED($most) } 이하여야 합니다.

## Using a folder

folder-no-header = `{ $header }` 헤더가 필요한데 같은 폴더에도, 상위 폴더에도, 컴파일러의 헤더 중에도 없습니다. 이 파일을 그중 한 폴더에 넣거나 해당 라이브러리를 설치하세요.
folder-needs-library =
    { $library ->
        [boost] 채점 사이트에는 있지만 이 컴퓨터에는 없는 Boost를 씁니다. `apt install libboost-dev`나 `brew install boost`로, MSYS2에서는 `pacman -S mingw-w64-ucrt-x86_64-boost`로 설치하세요.
       *[gnu] GCC에만 있는 `{ $header }` 헤더를 씁니다. GCC를 설치하고 그 g++가 PATH에서 가장 앞에 오게 하세요.
    }
folder-no-reference = 문제 폴더에 정답 코드가 없습니다. correct.py처럼 이름이 `correct`로 시작하는 정답 코드를 넣거나, 1.in의 답을 1.out으로 넣어 주세요.
folder-no-inputs = 문제 폴더에 실행해 볼 입력이 없습니다. 1.in 같은 테스트나 생성기, 또는 입력 형식을 적은 problem.toml을 넣어 주세요(`banrye new --help` 참고).
folder-no-generator = 문제 폴더에 생성기도, 입력 형식을 적은 problem.toml도 없습니다.
folder-no-function = 파일에 `{ $name }` 함수만 있는데, 문제에는 함수를 어떻게 호출하는지 적혀 있지 않습니다. problem.toml에 다음과 같은 줄을 넣어 주세요: function = "{ $name }(numbers: int[], k: int) -> int"
folder-no-checker =
    정답 코드와 답이 다르지만, 정답이 여러 개일 수 있는 문제인데 폴더에 정답 검사기가 없어 판정할 수 없습니다. 정답 검사기를 넣거나, 실수 오차를 허용하는 문제라면 problem.toml에 `tolerance = 1e-6`을 적어 주세요. 이때의 입력:
    { $input }
folder-references-differ =
    두 정답 코드의 답이 서로 달라서 내 풀이가 틀렸다고 할 수 없습니다. 입력:
    { $input }
    { $one }의 답:
    { $answer }
    { $other }의 답:
    { $opinion }
    틀린 쪽을 지우세요. 둘 다 맞는 답이라면 정답 검사기를 추가하세요.
folder-tests-passed = 고정 테스트 { $count }개는 통과했지만 채점을 끝내지 못했습니다. { $why }
folder-unfinished = 더 작은 반례가 있을 수 있습니다. { $why }
folder-no-validator = 폴더에 검증기가 없어 입력을 고쳐 보지는 않았고, 틀린 입력 중 가장 작은 것을 그대로 보여 줍니다. 검증기나 입력 형식을 적은 problem.toml이 있으면 반례를 더 줄일 수 있습니다.
folder-tests-only = 폴더에 있는 고정 테스트만 실행했습니다. 다른 입력도 실행하려면 정답 코드와 함께 생성기나 입력 형식을 적은 problem.toml이 있어야 합니다.
folder-unanswered = 테스트 { $count }개는 답 파일도 정답 코드도 없어서 건너뛰었습니다.
folder-illegal-tests = 조건에 어긋나는 테스트 파일 { $count }개({ $path } 등)를 건너뛰었습니다. { $why }
folder-failed-seeds = 생성기({ $file })가 시드 { $count }개({ $seed } 등)에서 오류를 내어 그 입력은 건너뛰었습니다.
folder-unseeded = 생성기({ $file })가 같은 시드에도 매번 다른 입력을 만들어서, --seed가 같아도 결과가 달라질 수 있습니다. 반례는 --save로 저장해 두세요.
folder-unconfirmed-reference = 정답은 { $file } 하나가 낸 답이고, 이를 뒷받침할 답 파일이나 다른 정답 코드가 없습니다. 이 입력의 정답이 문제 설명과 맞지 않는다면 내 풀이가 맞을 수도 있습니다.
folder-fewer-inputs = 생성기가 느리거나 입력이 커서 { $made }번만 실행했습니다. 더 실행하려면 --cases { $cases } 옵션을 주세요.
