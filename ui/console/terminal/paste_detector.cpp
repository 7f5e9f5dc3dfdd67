#include "ui/console/terminal/paste_detector.h"

#include "core/formats/pack/pack.h"

#include <utility>

namespace snake::console {

void PasteDetector::add(const Keystroke& stroke, KeyUse use)
{
    constexpr std::size_t kKeysInAPaste = 3;
    if (m_isBracketed && stroke.key == Key::Escape) {
        m_isBracketed = false; // The way out of a paste whose closing bracket was lost.
        m_text.reset();
    }
    if (m_text) {
        *m_text += m_text->size() <= kMaxPackBytes ? stroke.text() : "";
        return;
    }
    m_strokes.push_back(stroke);
    if (use == KeyUse::Other && stroke.key && !stroke.text().empty()) {
        m_textKeys.insert(*stroke.key);
    }
    if (m_textKeys.size() == kKeysInAPaste) {
        m_textKeys.clear();
        m_text.emplace();
        for (const Keystroke& earlier : std::exchange(m_strokes, {})) {
            *m_text += earlier.text();
        }
    }
}

void PasteDetector::openBracket()
{
    m_isBracketed = true;
    m_text = m_text.value_or("");
}

Duration PasteDetector::timeout() const
{
    if (m_text) {
        return kPasteGap;
    }
    return m_textKeys.empty() ? Duration(0) : kBurstGap;
}

PasteDetector::Burst PasteDetector::take()
{
    m_textKeys.clear();
    return {std::exchange(m_strokes, {}),
            m_isBracketed ? std::nullopt : std::exchange(m_text, std::nullopt)};
}

} // namespace snake::console
