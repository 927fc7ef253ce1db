// Reads dungeons (rows, columns, rooms) and prints the listing's answer to each.
#include <cstdio>
#include <initializer_list>

void show(std::initializer_list<long long> values) {
  const char* before = "";
  for (long long value : values) {
    printf("%s%lld", before, value);
    before = " ";
  }
  printf("\n");
}

#include "solution.cpp"

int main() {
  for (int m, n; scanf("%d %d", &m, &n) == 2;) {
    vector<vector<int>> room(m, vector<int>(n));
    for (auto& row : room)
      for (int& value : row)
        if (scanf("%d", &value) != 1) return 1;
    printf("%d\n", Solution().calculateMinimumHP(room));
  }
}
