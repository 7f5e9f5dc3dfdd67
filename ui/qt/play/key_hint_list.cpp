#include "ui/qt/play/key_hint_list.h"

#include "ui/qt/common/translation.h"
#include "ui/qt/theme/roles.h"

#include <QBoxLayout>
#include <QLabel>

#include "core/text/messages/common.h"
#include <algorithm>

namespace snake::qt {
namespace {

constexpr int kLineGap = 5;

QWidget* makeLine(const KeyHint& hint, QWidget* parent)
{
    auto* line = new QWidget(parent);
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(3);
    row->addWidget(withRole(new QLabel(translated(hint.action)), Role::Muted), 1);
    for (const QString& key : translated(hint.keys).split(' ', Qt::SkipEmptyParts)) {
        auto* cap = withRole(new QLabel(key), Role::KeyCap);
        scaleFont(cap, 0.9);
        cap->setAlignment(Qt::AlignCenter);
        cap->setMinimumWidth(std::max(cap->sizeHint().width(), cap->sizeHint().height() + 4));
        row->addWidget(cap);
    }
    return line;
}

} // namespace

KeyHintList::KeyHintList(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    keepTranslated(this, [this] { rebuild(); });
}

void KeyHintList::setHints(std::vector<KeyHint> hints)
{
    if (hints != m_hints) {
        m_hints = std::move(hints);
        rebuild();
    }
}

QSize KeyHintList::sizeHint() const
{
    return {0, m_pitch * static_cast<int>(m_lines.size())};
}

void KeyHintList::resizeEvent(QResizeEvent* /*event*/)
{
    placeLines();
}

void KeyHintList::rebuild()
{
    setAccessibleName(translated(msg::kKeys));
    qDeleteAll(m_lines);
    m_lines.clear();
    for (const KeyHint& hint : m_hints) {
        m_lines.push_back(makeLine(hint, this));
        m_pitch = std::max(m_pitch, m_lines.back()->sizeHint().height() + kLineGap);
    }
    updateGeometry();
    placeLines();
}

void KeyHintList::placeLines()
{
    const int shown = std::min(static_cast<int>(m_lines.size()), (height() + kLineGap) / m_pitch);
    for (int index = 0; QWidget* line : m_lines) {
        line->setGeometry(0, height() + kLineGap - (shown - index) * m_pitch, width(),
                          m_pitch - kLineGap);
        line->setVisible(index++ < shown);
    }
}

} // namespace snake::qt
