// Usage: pipe HANOI BATCH
// Sends the records of BATCH to `HANOI solve --batch - --count`, each after the last one's answer.
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <string>

int main(int count, char** words) {
  std::array<int, 2> questions{};
  std::array<int, 2> answers{};
  if (count != 3 || pipe(questions.data()) != 0 || pipe(answers.data()) != 0) {
    return 2;
  }
  if (fork() == 0) {
    dup2(questions[0], STDIN_FILENO);
    dup2(answers[1], STDOUT_FILENO);
    close(questions[1]);
    execl(words[1], "hanoi", "solve", "--batch", "-", "--count", "--threads", "2", nullptr);
    return 2;
  }
  close(answers[1]);
  std::ifstream batch(words[2]);
  for (std::string line; std::getline(batch, line);) {
    line += '\n';
    // An answer is short enough for a pipe to pass it in one piece.
    std::array<char, 4096> answer{};
    if (write(questions[1], line.data(), line.size()) <= 0 ||
        read(answers[0], answer.data(), answer.size()) <= 0) {
      return 1;
    }
  }
  close(questions[1]);
  int status = 1;
  wait(&status);
  return status == 0 ? 0 : 1;
}
