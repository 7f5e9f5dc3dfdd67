#pragma once

#include "tests/bench/figures.h"

#include <array>
#include <filesystem>
#include <iostream>
#include <vector>

namespace snake::bench {

/// A profile, and files to give to the programs, at so many per cent of the heavy size.
class Sample {
public:
    /// Makes them in `folder`, unless they are there.
    Sample(const std::filesystem::path& folder, int percent);

    /// How many it has, where the heavy one has `most`.
    [[nodiscard]] int share(int most) const { return most / 100 * m_percent; }
    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }
    [[nodiscard]] std::filesystem::path profile() const { return m_folder / "profile"; }

private:
    std::filesystem::path m_folder;
    int m_percent;
};

/// The usual one, ten times that, and ten times that again, which is the heavy one.
using Samples = std::array<Sample, 3>;

/// Each prints the rows that have `word` in their names.
void reportPages(const Samples& samples, std::string_view word);
/// Returns whether every command did its work.
[[nodiscard]] bool reportCommands(const Samples& samples, std::string_view word);

inline void printRow(std::string_view name, const std::vector<std::string>& cells)
{
    std::cout << std::left << std::setw(40) << name << std::right;
    for (const std::string& cell : cells) {
        std::cout << std::setw(10) << cell;
    }
    std::cout << '\n' << std::flush;
}

} // namespace snake::bench
