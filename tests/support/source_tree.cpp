#include "tests/support/source_tree.h"

#include <QString>

namespace snake::test {

std::filesystem::path sourcePath(std::string_view relative)
{
    return std::filesystem::path(QStringLiteral(SNAKE_SOURCE_DIR).toStdU16String()) / relative;
}

} // namespace snake::test
