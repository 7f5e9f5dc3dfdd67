#include "ui/qt/common/choice_box.h"

#include "ui/qt/common/translation.h"

namespace snake::qt {

ChoiceBox::ChoiceBox(std::vector<Text> entries)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setMaxVisibleItems(16);
    setEntries(std::move(entries));
    keepTranslated(this, [this] { retranslate(); });
}

void ChoiceBox::setEntries(std::vector<Text> entries)
{
    if (entries == m_entries) {
        return;
    }
    // In place, since the list may be open while its maps are still being read.
    m_entries = std::move(entries);
    while (count() > std::ssize(m_entries)) {
        removeItem(count() - 1);
    }
    addItems(QStringList(std::ssize(m_entries) - count(), QString()));
    retranslate();
}

void ChoiceBox::retranslate()
{
    int index = 0;
    for (const Text& entry : m_entries) {
        setItemText(index++, translated(entry));
    }
}

} // namespace snake::qt
