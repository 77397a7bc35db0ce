problem-unknown = `{ $name }`에 해당하는 문제가 없습니다. 문제 이름({ $names })을 먼저 적어 주세요.
problem-no-replay = { $problem } 문제는 재생할 수 없습니다. 재생은 내장 문제만 지원합니다.
