#include "tests/support/scratch_folder.h"

#include "core/platform/files.h"

#include <fstream>
#include <sstream>

namespace snake::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() : m_path(pathFromUtf8(m_parent.path().toStdString() + "/我的 data"))
{
    fs::create_directory(m_path.make_preferred());
}

ScratchFolder::~ScratchFolder()
{
    // QTemporaryDir cannot remove a name that is not UTF-8.
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
}

fs::path ScratchFolder::operator/(std::string_view utf8) const
{
    return m_path / pathFromUtf8(utf8).make_preferred();
}

std::string contentOf(const fs::path& file)
{
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    return content.str();
}

void overwrite(const fs::path& file, std::string_view bytes)
{
    std::ofstream(file, std::ios::binary) << bytes;
}

std::map<fs::path, std::string> snapshotOf(const fs::path& folder)
{
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path()] = contentOf(entry.path());
        }
    }
    return files;
}

std::string joined(const std::vector<Text>& texts)
{
    std::string lines;
    for (const Text& text : texts) {
        lines += text.in(Language::English) + "\n";
    }
    return lines;
}

} // namespace snake::test
