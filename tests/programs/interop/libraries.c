int answer(void) { return 42; }
int counter = 7;
