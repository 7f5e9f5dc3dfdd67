// How long the codes of the built-in levels are, and how soon one that is past a limit is refused.

#include "tests/bench/figures.h"
#include "tests/support/code_sizes.h"

#include <iostream>

using namespace snake;
using namespace snake::bench;

int main()
{
    const test::CodeSizes sizes = test::measureCodeSizes();
    std::cout << "any one campaign level: " << sizes.oneLevel << " characters (at most 400)\n"
              << "any ten in a row: " << sizes.tenLevels << " characters (at most 2000)\n"
              << "Eight Twists: " << sizes.eightTwists << " characters (at most 4000)\n";

    const std::string bomb =
        writeCode(CodeKind::Pack, "snakepack 1\n" + std::string(4 * kMaxPackBytes, ' '));
    bool isRefused = false;
    const double time = processorMilliseconds([&] { isRefused = !readPack(bomb).result(); });
    std::cout << "refusing a code that unpacks to 64 MiB: " << decimal(time, 1) << " ms of CPU\n";
    return isRefused ? 0 : 1;
}
