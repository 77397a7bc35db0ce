#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

// 연결 리스트로 뱀의 몸을 표현
typedef struct Node {
	int r, c;
	struct Node* next;
} Node;

int apple[101][101], body[101][101], when[100];
char side[100][2];

Node* make(int r, int c) {
	Node* p = (Node*)malloc(sizeof(Node));
	p->r = r; p->c = c; p->next = NULL;
	body[r][c] = 1;
	return p;
}

int main() {
	freopen("input.txt", "r", stdin);
	int N, K, L, r, c, dr = 0, dc = 1, idx = 0;
	scanf("%d%d", &N, &K);
	while (K--) { scanf("%d%d", &r, &c); apple[r][c] = 1; }
	scanf("%d", &L);
	for (int i = 0; i < L; i++) scanf("%d%s", &when[i], side[i]);
	Node* head = make(1, 1), * tail = head;
	for (int t = 1;; t++) {
		r = head->r + dr; c = head->c + dc;
		if (r < 1 || r > N || c < 1 || c > N || body[r][c]) { printf("%d", t); exit(0); }
		head = head->next = make(r, c);
		if (apple[r][c]) apple[r][c] = 0;
		else { Node* old = tail; body[old->r][old->c] = 0; tail = old->next; free(old); } // 꼬리 자르기
		if (idx < L && when[idx] == t) {
			int tmp = dr;
			if (side[idx++][0] == 'D') { dr = dc; dc = -tmp; }
			else { dr = -dc; dc = tmp; }
		}
	}
}
