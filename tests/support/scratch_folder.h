#pragma once

#include "core/text/text.h"

#include <QTemporaryDir>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace snake::test {

/// An empty folder that goes when this does. Its path has a space and Chinese in it.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }
    [[nodiscard]] std::filesystem::path operator/(std::string_view utf8) const;

private:
    QTemporaryDir m_parent;
    std::filesystem::path m_path;
};

// These go round the product's own file code, so as to check it.

[[nodiscard]] std::string contentOf(const std::filesystem::path& file);
void overwrite(const std::filesystem::path& file, std::string_view bytes);

/// The content of every file under `folder`, hidden ones included.
[[nodiscard]] std::map<std::filesystem::path, std::string>
snapshotOf(const std::filesystem::path& folder);

/// In English, a line for each.
[[nodiscard]] std::string joined(const std::vector<Text>& texts);

/// In English; empty if there is none.
template <typename T>
[[nodiscard]] std::string errorOf(const Result<T>& result)
{
    return result ? std::string() : result.error().in(Language::English);
}

} // namespace snake::test
