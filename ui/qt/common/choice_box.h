#pragma once

#include "core/text/text.h"

#include <QComboBox>

#include <vector>

namespace snake::qt {

/// A combo box whose entries follow the language, and whose width does not depend on them. Listen
/// to activated(), which only the player causes.
class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(std::vector<Text> entries = {});

    void setEntries(std::vector<Text> entries);

    /// One for each entry. The open list shows a heading above the first of each run that shares
    /// it.
    void setHeadings(std::vector<Text> headings);
    /// Empty if no heading stands above this entry.
    [[nodiscard]] Text headingAbove(int index) const;

private:
    void retranslate();

    std::vector<Text> m_entries;
    std::vector<Text> m_headings;
};

} // namespace snake::qt
