read-no-game = 입력에서 게임을 찾지 못했습니다.
