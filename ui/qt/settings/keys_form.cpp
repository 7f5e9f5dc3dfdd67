#include "ui/qt/settings/keys_form.h"

#include "core/text/messages/desktop_settings.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/settings/key_button.h"

#include <QGridLayout>

namespace snake::qt {

namespace words = msg::desktop;

KeysForm::KeysForm() : m_advice(makeParagraph())
{
    auto* grid = new QGridLayout;
    for (std::size_t binding = 0; binding < m_keymap.bindings().size(); ++binding) {
        const int row = static_cast<int>(binding);
        grid->addWidget(makeLabel(m_keymap.bindings()[binding].label()), row, 0);
        for (std::size_t key = 0; key < Keymap::kKeysPerBinding; ++key) {
            const int column = static_cast<int>(key) + 1;
            grid->addWidget(addSlot(binding, key), row, column);
            grid->setColumnStretch(column, 1);
        }
    }
    grid->setColumnStretch(0, 1);

    m_advice->setMinimumHeight(2 * m_advice->fontMetrics().lineSpacing() + 6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_advice);
    column->addWidget(makeScrolling(grid), 1);
    keepTranslated(this, [this] { showKeys(); });
}

void KeysForm::setKeymap(Keymap keymap)
{
    m_keymap = std::move(keymap);
    showKeys();
}

KeyButton* KeysForm::addSlot(std::size_t binding, std::size_t key)
{
    const Slot slot = m_slots.emplace_back(Slot{binding, key, new KeyButton});
    nameAccessibly(slot.button, words::kKeySlot(m_keymap.bindings()[binding].label(), key + 1));
    connect(slot.button, &KeyButton::keyChosen, this,
            [this, slot](std::optional<Key> chosen) { rebind(slot, chosen); });
    connect(slot.button, &KeyButton::keyRefused, this,
            [this] { showAdvice(words::kKeyNotBindable, true); });
    connect(slot.button, &KeyButton::toggled, this, [this](bool listens) {
        if (listens) {
            showAdvice(words::kWhileListening, false);
        } else {
            showKeys();
        }
    });
    return slot.button;
}

void KeysForm::rebind(const Slot& slot, std::optional<Key> key)
{
    m_keymap.setKey(m_keymap.bindings()[slot.binding].id, slot.key, key);
    showKeys();
}

void KeysForm::showKeys()
{
    for (const Slot& slot : m_slots) {
        const Binding& binding = m_keymap.bindings()[slot.binding];
        if (slot.key < binding.keys.size()) {
            const Key key = binding.keys[slot.key];
            slot.button->showKey(key, m_keymap.clashWith(binding.id, key) != nullptr);
        } else {
            slot.button->showKey(std::nullopt, false);
        }
    }
    const std::optional<Text> clash = firstClash();
    showAdvice(clash.value_or(words::kKeysHint), clash.has_value());
}

void KeysForm::showAdvice(const Text& advice, bool isWarning)
{
    setRole(m_advice, isWarning ? Role::Error : Role::Muted);
    m_advice->setText(translated(advice));
}

std::optional<Text> KeysForm::firstClash() const
{
    for (const Binding& binding : m_keymap.bindings()) {
        for (const Key key : binding.keys) {
            if (const Binding* other = m_keymap.clashWith(binding.id, key)) {
                return words::kKeyClash(labelOf(key), binding.label(), other->label());
            }
        }
    }
    return std::nullopt;
}

} // namespace snake::qt
