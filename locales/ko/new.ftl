help-new = 예제로 새 문제를 만듭니다
help-new-folder = 만들 폴더. 이미 있는 파일은 덮어쓰지 않습니다
help-new-reference = 정답 코드. 없으면 예제의 답만 비교합니다
help-new-sample = 예제 입력과 그 답(input.txt output.txt), 또는 프로그래머스나 LeetCode에서 복사한 입출력 예
help-new-examples =
    banrye new 1916 --reference blog.cpp --sample sample.txt
    banrye new cookies --sample examples.txt
    banrye check 1916 mine.py
new-written = { $path } 파일을 만들었습니다.
new-next =
    `input`이 문제의 입력 설명과 맞는지 확인하세요. `# guess`가 붙은 제한은 추측한 것이니 문제에 맞게 고치고 표시를 지우세요.
    그다음 내 코드를 채점하세요: banrye check { $folder } mine.{ $extension }
new-layout-unsure = 예제의 형식을 다 알아내지 못해 일부를 문자열로 처리했습니다. 문제를 보고 `input`을 고쳐 주세요.
new-return-unsure = 정답 코드가 예제에서 값을 반환하지 않아 반환 타입을 알아내지 못했습니다. `function`에서 고쳐 주세요.
new-unknown-language = { $path } 파일의 확장자로는 언어를 알 수 없습니다. 쓸 수 있는 언어: { $known }
new-too-long = { $path } 파일이 이 명령의 한도인 { $most } MiB보다 큽니다.
new-sample-empty = { $path } 파일에 읽을 내용이 없습니다. 문제의 예제 입력을 붙여 넣어 주세요.
new-no-layout = 예제가 너무 커서 형식을 만들 수 없습니다. 문제에 나온 예제를 넣어 주세요.
new-not-arguments = 정답 코드는 함수인데, 예제에서 인자({ $names })를 읽지 못했습니다. 파일 하나에 호출 한 번의 인자를 사이트에 나온 대로 적어 주세요. 예: 3, [1, 2], "abc"
new-next-unanswered =
    예제로는 바로 채점할 수 있습니다: banrye check { $folder } mine.py
    런타임 에러와 시간 초과까지 찾으려면 `# guess`가 붙은 제한을 문제에 맞게 고치고 표시를 지우세요.
new-no-answers = 정답을 알 방법이 없습니다. --reference로 정답 코드를 주거나, 사이트에서 복사한 입출력 예 또는 `--sample input.txt output.txt`처럼 답을 함께 주세요.
new-bad-example = { $number }번째 예제에서 값({ $names })을 하나씩 읽지 못했습니다. 사이트에서 빠짐없이 다시 복사해 주세요.
new-odd-arguments = 예제가 한 함수의 인자({ $names })로 읽히지 않습니다. 인자는 수, 참·거짓, 문자열이거나 그중 한 가지만 담은 2차원 이하의 배열이어야 합니다.
