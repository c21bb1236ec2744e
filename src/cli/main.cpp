#include "cli/commands.hpp"

int main(int argc, char** argv) {
  return hanoi::cli::run(hanoi::cli::hanoi_program(), {argv + 1, argv + argc});
}
