#include "core/platform/system.h"
#include "ui/cli/program.h"

int main(int argc, char** argv)
{
    return static_cast<int>(snake::cli::runProgram(snake::programArguments(argc, argv)));
}
