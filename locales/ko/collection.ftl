## banrye collection

help-collection = 문제 모음을 추가하고, 업데이트하고, 조회하고, 지웁니다
help-collection-action = 할 일
help-collection-which = add에는 git 주소, .tar.gz 파일, 폴더를 적고 생략하면 testcase.ac의 문제 모음을 받습니다. 나머지에는 문제 모음의 이름을 적습니다
help-collection-examples =
    banrye collection add                 백준 문제 약 7,100개, 11 MB
    banrye collection add ../우리문제     폴더는 그 자리에 둔 채로 씁니다
    banrye collection remove testcase-ac

collection-downloading = 내려받는 중
collection-unpacking = 압축 푸는 중
collection-deleting = 지우는 중
collection-ready = { $name }의 문제 { GROUPED($count) }개를 쓸 수 있습니다. 목록은 `banrye problems`로 볼 수 있습니다. 위치: { $folder }
collection-up-to-date = { $name }: 이미 최신입니다. 문제는 { GROUPED($count) }개입니다.
collection-carried = 직접 추가하거나 고친 파일 { $count }개는 새 사본으로 옮겼습니다: { $files }
collection-removed = { $name } 문제 모음을 뺐습니다.
collection-kept = 직접 추가하거나 고친 파일 { $count }개는 { $folder } 폴더에 남겨 두었습니다: { $files }
collection-folder-stays = { $folder } 폴더는 그대로 있습니다.
collection-count = 문제 { GROUPED($count) }개
collection-folder-gone = 폴더가 없음
collection-none = 추가한 문제 모음이 없습니다. `banrye collection add` 명령으로 testcase.ac의 백준 문제 약 7,100개(11 MB)를 받을 수 있습니다.
collection-names = 추가되어 있는 문제 모음: { $names }
collection-which = 지울 문제 모음의 이름을 적어 주세요. { $known }
collection-unknown = `{ $name }` 문제 모음은 없습니다. { $known }

collection-bad-source = 폴더도, .tar.gz 파일도, git 주소도 아닙니다: { $source }. 다른 형식의 압축 파일이라면 압축을 푼 폴더를 추가하세요.
collection-cannot-download = { $url } 파일을 내려받지 못했습니다({ $cause }). 바뀐 것은 없습니다. 인터넷 연결을 확인하거나, 이 파일을 따로 받아서 `banrye collection add` 뒤에 적어 주세요.
collection-cannot-clone = git으로 { $url } 저장소를 받지 못했습니다. 이유는 위에 나와 있습니다. 바뀐 것은 없습니다.
collection-damaged = { $source } 파일이 중간에 끊겼거나 .tar.gz 형식이 아닙니다({ $cause }). 바뀐 것은 없습니다.
collection-escapes = { $source } 안에 폴더 밖을 가리키는 경로({ $path })가 있습니다. 바뀐 것은 없습니다.
collection-too-large = { $source } 파일은 압축을 풀면 { $gib } GiB가 넘습니다. 바뀐 것은 없습니다. 직접 압축을 푼 뒤 그 폴더를 추가하세요.
collection-empty = { $source } 안에 문제 폴더가 없습니다. 문제 모음에는 문제마다 폴더가 있고, 그 안에 correct.py 같은 정답 코드나 테스트, problem.toml이 있어야 합니다. 바뀐 것은 없습니다.
collection-busy = 다른 banrye가 문제 모음을 바꾸는 중입니다. 끝난 뒤에 다시 해 보세요.
collection-no-home = 이 계정에는 데이터 폴더가 없습니다. BANRYE_DATA에 폴더를 지정해 주세요.
collection-bad-list = 문제 모음 목록({ $path })을 읽을 수 없습니다({ $cause }). 이 파일을 지우고 문제 모음을 다시 추가하세요.
collection-newer-list = 문제 모음 목록({ $path })은 더 새로운 버전의 banrye가 만들었습니다. banrye를 업그레이드하세요.
