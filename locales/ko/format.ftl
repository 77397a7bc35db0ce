## 문제 파일의 항목

format-not-toml = TOML 문법에 맞지 않습니다. ({ $detail })
format-file-too-long = 문제 파일이 banrye의 한도인 { $most } KiB보다 큽니다.
format-key-unknown = 문제 파일에 `{ $key }` 항목은 쓸 수 없습니다.
format-value-wrong = `{ $key }`에는 이 값을 쓸 수 없습니다.
format-wants-text = `{ $key }` 값은 따옴표로 감싼 문자열이어야 합니다.
format-wants-path = `{ $key }`에는 프로그램 파일의 경로를 적어야 합니다.
format-wants-version = 이 banrye는 `version = 1`만 읽습니다. 더 높은 버전은 banrye를 업데이트해야 읽을 수 있습니다.
format-wants-flag = 따옴표 없이 `true`나 `false`를 적어 주세요.
format-wants-tolerance = `tolerance = 1e-6`처럼 0 이상 1 미만의 수를 따옴표 없이 적어 주세요.
format-wants-seconds = `time_limit = 2`처럼 초 단위로 따옴표 없이 적어 주세요. 0보다 크고 3600 이하여야 합니다.
format-wants-mib = `memory_limit = 256`처럼 MiB 단위의 정수를 따옴표 없이 적어 주세요.
format-no-input = 문제 파일에 입력 형식이 없습니다.
format-hint-input = `input = "A B"`, `limits = "1 <= A, B <= 9"`처럼 입력 형식과 제한을 적어 주세요.
format-hint-quotes = `항목 = "내용"` 꼴로 적어 주세요. 여러 줄이면 앞뒤를 `"""`로 감쌉니다.
format-hint-backslash = 큰따옴표 안에서는 역슬래시를 두 번 써야 합니다. `"""` 대신 `'''`로 감싸도 됩니다.
format-hint-key-twice = 같은 항목은 한 번만 쓸 수 있습니다. 둘 중 하나를 지워 주세요.
format-hint-path = `"right.py"`, `"solutions/right.py"`처럼 적고, 폴더는 `/`로 구분해 주세요.
format-hint-nearest = 혹시 `{ $name }` 아닌가요?
format-hint-known = 쓸 수 있는 것: { $names }

## 줄 쓰기

format-stray-character = 여기에 쓸 수 없는 문자입니다: `{ $found }`
format-quote-unclosed = 이 따옴표가 닫히지 않았습니다.
format-line-too-long = 한 줄에 내용이 너무 많습니다. 여러 줄로 나눠 주세요.
format-expression-too-deep = 식이 banrye의 한도인 { $most }겹보다 깊게 중첩되어 있습니다.
format-number-too-large = 수의 자릿수가 너무 많습니다.
format-expected-sign = 여기에 `{ $sign }` 기호가 빠졌습니다.
format-expected-name = 여기에는 이름이 와야 합니다.
format-expected-value = 여기에 수나 이름이 빠졌습니다.
format-expected-end = 이 앞에서 줄이 끝나야 합니다.
format-expected-pattern = `matches` 뒤에는 `"[a-z]+"`처럼 따옴표로 감싼 패턴이 와야 합니다.
format-hint-comment = 설명은 `#` 뒤에 적고, 문자열은 따옴표로 감싸 주세요.
format-hint-limit = 제한은 `1 <= N <= 100`, `C in "L", "D"`, `S matches "[a-z]+"`처럼 적습니다.

## 입력 형식

format-indent = 이 줄의 들여쓰기가 어느 블록과도 맞지 않습니다.
format-empty-block = `{ $name }` 뒤에 반복할 내용이 없습니다.
format-too-deep = 반복과 배열이 banrye의 한도인 { $most }겹보다 깊게 중첩되어 있습니다.
format-too-many-names = 이름, 배열, 합계의 수가 banrye의 한도인 { $most }개를 넘습니다.
format-expected-until = `until` 뒤에는 `end`를 쓰거나, 마지막 줄의 내용을 따옴표로 감싸서 적어야 합니다.
format-end-not-last = `until end`는 남은 입력을 모두 읽으므로 블록 밖, 맨 마지막에만 쓸 수 있습니다.
format-grid-shares-line = `{ $name }` 배열은 여러 줄을 차지하므로 한 줄에 따로 적어야 합니다.
format-name-twice = 같은 이름이 두 번 나옵니다: `{ $name }`
format-name-later = `{ $name }` 값이 입력에 나오기 전에 쓰였습니다.
format-count-unknown = 입력을 여기까지 읽어서는 이 개수를 하나로 정할 수 없습니다.
format-always-too-large = 가장 작은 입력도 값이 banrye의 한도인 { $most }개보다 많습니다.
format-hint-block = `tests[T]:`처럼 반복 뒤에 `:`을 붙이고, 그 아래 줄들을 똑같이 들여 써 주세요.
format-hint-repeat = 반복은 `roads[M]: u v w`, `cases[until "0 0"]: a b`처럼 적습니다.
format-hint-layout = `N M`, `K A[K]`처럼 이름을 공백으로 구분하고, 고정된 글자는 따옴표로 감싸 주세요.
format-hint-rename = 둘 중 하나를 `{ $name }2` 같은 다른 이름으로 바꿔 주세요.
format-hint-count = 개수에는 같은 블록이나 바깥 블록에서 먼저 나온 값만 쓸 수 있습니다.
format-hint-smaller = 제한을 줄여 주세요. 틀린 풀이는 대부분 작은 입력에서도 드러납니다.

## 제한

format-name-unknown = `input`에 없는 이름입니다: `{ $name }`
format-is-repetition = `{ $name }`: 값이 아니라 반복의 이름입니다.
format-indices = `{ $name }`의 인덱스는 { $count }개여야 하는데 { $given }개입니다.
format-function-unknown = 없는 함수입니다: `{ $name }`
format-miscalled = `{ $name }`에 맞지 않는 인자입니다.
format-structure-alone = `{ $name }` 조건은 따로 적어야 합니다. 계산식이나 `or`, `not` 안에는 쓸 수 없습니다.
format-not-repeated = 배열이나 반복되는 값이 필요한데, 하나뿐인 값이 쓰였습니다.
format-not-grid = `symmetric`은 격자나 여러 줄의 문자열에만 쓸 수 있습니다.
format-names-apart = 서로 다른 배열이나 반복에 속한 이름들이라 값을 하나씩 짝지을 수 없습니다.
format-expected-number = 여기에는 수가 와야 합니다.
format-expected-integer = 여기에는 정수가 와야 합니다.
format-expected-text = 여기에는 문자열이 와야 합니다.
format-expected-condition = 조건이 와야 할 자리에 값만 있습니다.
format-text-and-number = 문자열과 수를 비교하고 있습니다.
format-divides-by-zero = 0으로 나누고 있습니다.
format-word-unlisted = `{ $word }` 값은 올 수 없습니다. 가능한 값: { $words }
format-word-unwritable = 목록의 문자열은 공백으로 시작하거나 끝날 수 없고, 줄바꿈도 넣을 수 없습니다.
format-space-not-last = 공백이 든 값이나 빈 값은 줄의 마지막에만 올 수 있습니다.
format-pattern-invalid = 정규 표현식 문법에 맞지 않습니다. ({ $detail })
format-pattern-unwritable = banrye가 이 패턴에 맞는 문자열을 만들 수 없습니다.
format-pattern-slow = `{ $name }`의 패턴은 반복 안에 또 반복이 있어서, { GROUPED($most) }자가 넘는 문자열에는 너무 느립니다.
format-no-range = `{ $name }`의 범위나 목록, 패턴이 없습니다.
format-no-lower-bound = `{ $name }`의 최솟값이 없습니다.
format-no-upper-bound = `{ $name }`의 최댓값이 없습니다.
format-past-64-bits = `{ $name }`의 범위가 64비트 정수를 넘습니다.
format-limit-unmet = `{ $limit }` 제한과 나머지 제한을 함께 만족하는 입력이 없습니다.
format-hint-unknown-name = `input`에 이 이름을 추가해 주세요. 문자열이라면 `"{ $name }"`처럼 따옴표로 감싸 주세요.
format-hint-repetition = 반복 횟수는 `len({ $name })`로 적습니다. 값을 제한하려면 다음 이름을 써 주세요: { $names }
format-hint-usage = `{ $usage }`처럼 적어 주세요.
format-hint-not-repeated = `A[N]` 같은 배열이나, `rows[N]: a b` 같은 반복 안의 값을 적어 주세요.
format-hint-apart = 제한을 따로 적거나, `min`과 `max`로 비교해 주세요.
format-hint-length = 문자열의 길이는 `len(S)`로 적습니다. 내용을 비교하려면 상대쪽을 따옴표로 감싸 주세요.
format-hint-text = `S matches "[a-z]+"`처럼 패턴을 적어야 그 이름이 문자열이 됩니다.
format-hint-pattern = 패턴은 `"[a-z]+"`, `"[01]{"{"}1,8{"}"}"`처럼 적습니다. `(`, `*` 같은 기호는 `[ ]` 안에 넣으면 글자 그대로 읽힙니다.
format-hint-pattern-slow = 반복을 하나만 쓰세요. `(a*)*`는 `a*`로, `([a-z]+ ?)+`는 `[a-z ]+`로 쓸 수 있습니다.
format-hint-range = `limits`에 `1 <= { $name } <= 100`, `{ $name } in "L", "D"`, `{ $name } matches "[a-z]+"` 같은 줄을 추가해 주세요.
format-hint-digits = 범위를 줄이거나, `{ $name } matches "[1-9][0-9]{"{"}0,99{"}"}"`처럼 문자열로 적어 주세요.
format-hint-unmet = 이 줄과, 같은 이름이 나오는 다른 줄을 문제의 제한과 비교해 보세요.

## 함수

format-type-unknown = 없는 타입입니다: `{ $name }`
format-type-too-deep = 타입에는 `[]`를 두 번까지만 붙일 수 있습니다.
format-type-mismatch = `{ $name }` 값은 `{ $kind }` 타입으로 넘길 수 없습니다.
format-not-passed = `{ $name }` 값을 받는 매개변수가 함수에 없습니다.
format-hint-signature = 함수는 `solution(n: int, edges: int[][]) -> long`처럼 적습니다.
format-hint-types = 타입은 `int`, `long`, `double`, `bool`, `string`이고, 뒤에 `[]`나 `[][]`를 붙일 수 있습니다.
format-hint-type = 제한대로라면 `{ $name }`에는 `{ $kind }` 타입이 필요합니다.
format-hint-brackets = 입력 형식대로라면 타입에 `[]`가 { $count }개 붙어야 합니다.
format-hint-rows = 반복은 행의 배열(`int[][]`), 값의 배열(`int[]`), 줄의 배열(`string[]`) 중 하나로 넘깁니다.
format-hint-one-line = 한 줄짜리 반복만 통째로 넘길 수 있습니다. 안에 있는 이름을 하나씩 넘겨 주세요.
format-hint-whole-rows = 일부 줄에만 있는 값입니다. 반복 전체를 넘겨 주세요.
format-hint-parameter = 매개변수 이름은 `input`에 나온 이름이어야 합니다.
format-hint-not-passed = `function`에 추가하거나, 이 값이 든 반복을 넘겨 주세요. 크기를 나타내는 값만 뺄 수 있습니다.

## 입력 읽기

format-value-of = `{ $name }` 자리에 올 수 없는 값입니다. { $cause }
format-not-integer = 정수가 아닙니다: `{ $found }`
format-not-number = 수가 아닙니다: `{ $found }`
format-leading-zero = `{ $found }`처럼 0으로 시작하는 값은 패턴을 적어 문자열로 다뤄야 합니다.
format-too-many-places = 제한에는 소수점 아래 { $most }자리까지 적혀 있는데 `{ $found }` 값은 그보다 깁니다.
format-value-too-large = 64비트 정수의 범위를 넘습니다: `{ $found }`
format-not-of-type = `{ $kind }` 타입에 맞지 않는 값입니다: `{ $found }`
format-line-ends-early = `{ $layout }` 값이 나오기 전에 줄이 끝났습니다.
format-line-has-more = 이 줄은 `{ $layout }` 형식인데 값이 더 있습니다: `{ $found }`
format-no-choice = 이 줄은 `{ $layout }` 중 어느 형식과도 맞지 않습니다.
format-array-length = `{ $name }`의 값은 { $expected }개여야 하는데 이 줄에는 { $found }개가 있습니다.
format-count-negative = 이 값으로 계산한 개수가 음수이거나 너무 큽니다.
format-input-ends-early = 이 뒤에 `{ $layout }` 줄이 와야 하는데 입력이 끝났습니다.
format-input-has-more = 입력이 끝나야 하는데 내용이 더 있습니다: `{ $found }`
format-input-too-large = 입력의 값이 banrye의 한도인 { $most }개보다 많습니다.
format-limit-broken = 입력이 `{ $limit }` 제한에 어긋납니다.
format-limit-broken-by = 입력이 `{ $limit }` 제한에 어긋납니다: { $values }
format-argument-count = 인자는 { $expected }개여야 하는데 { $found }개입니다.
format-argument-unexpected = 여기에 올 수 없는 내용입니다: `{ $found }`. 배열의 값은 쉼표로 구분해 주세요.
format-expected-list = 여기에는 `[ ]`로 감싼 배열이 와야 합니다.
format-expected-single = 여기에는 한 줄짜리 값 하나가 와야 합니다.
format-length-differs = 이 배열의 길이는 { $found }인데, 길이가 같아야 하는 다른 배열은 { $expected }입니다.
format-sizes-disagree = 인자의 길이가 `input`에 적힌 개수와 맞지 않습니다.
format-hint-input-or-file = 입력이 맞다면 문제 파일의 `input`이나 `limits`를 고쳐 주세요.
format-hint-input-or-limit = 입력이 맞다면 문제 파일에서 이 제한을 고쳐 주세요.
format-hint-counts = 입력에 적힌 개수와 문제 파일의 `input`을 확인해 주세요.
format-hint-arguments = 다음 순서대로 붙여 넣어 주세요: { $names }
