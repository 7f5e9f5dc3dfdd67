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

private:
    void retranslate();

    std::vector<Text> m_entries;
};

} // namespace snake::qt
