#include "ui/qt/common/choice_box.h"

#include "ui/qt/common/translation.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace snake::qt {

namespace {

/// A heading is part of the entry under it, so that the entries keep their indexes.
class HeadingDelegate : public QStyledItemDelegate {
public:
    explicit HeadingDelegate(ChoiceBox* box) : QStyledItemDelegate(box), m_box(box) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index)
               + QSize(0, headingHeight(option, index));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        QStyleOptionViewItem entry = option;
        entry.rect.adjust(line, headingHeight(option, index), 0, 0);
        QStyledItemDelegate::paint(painter, entry, index);

        QFont bold = option.font;
        bold.setBold(true);
        painter->save();
        painter->setFont(bold);
        painter->setPen(option.palette.color(QPalette::Link));
        painter->drawText(QRect(option.rect.topLeft() + QPoint(line / 2, 0), entry.rect.topRight()),
                          Qt::AlignBottom, translated(m_box->headingAbove(index.row())));
        painter->restore();
    }

private:
    [[nodiscard]] int headingHeight(const QStyleOptionViewItem& option,
                                    const QModelIndex& index) const
    {
        return m_box->headingAbove(index.row()).empty() ? 0 : option.fontMetrics.height() * 3 / 2;
    }

    const ChoiceBox* m_box;
};

} // namespace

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

void ChoiceBox::setHeadings(std::vector<Text> headings)
{
    if (dynamic_cast<HeadingDelegate*>(itemDelegate()) == nullptr) {
        setItemDelegate(new HeadingDelegate(this));
    }
    m_headings = std::move(headings);
}

Text ChoiceBox::headingAbove(int index) const
{
    const auto at = static_cast<std::size_t>(index);
    const bool isFirst =
        at < m_headings.size() && (at == 0 || m_headings[at] != m_headings[at - 1]);
    return isFirst ? m_headings[at] : Text();
}

void ChoiceBox::retranslate()
{
    int index = 0;
    for (const Text& entry : m_entries) {
        setItemText(index++, translated(entry));
    }
}

} // namespace snake::qt
