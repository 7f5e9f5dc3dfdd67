#pragma once

#include "core/text/text.h"

#include <QObject>
#include <QString>

#include <functional>

class QTranslator;

namespace snake::qt {

/// The language of the desktop edition. Messages come from the core's catalogue, which the console
/// shares; Qt's own translations serve only its standard buttons and dialogs.
class Translation : public QObject {
    Q_OBJECT

public:
    /// Lives as long as the application.
    static Translation& instance();

    [[nodiscard]] Language language() const { return m_language; }
    void setLanguage(Language language);

signals:
    void languageChanged();

private:
    explicit Translation(QObject* parent);

    Language m_language = Language::English;
    QTranslator* m_qtTranslator;
};

/// In the current language.
[[nodiscard]] QString translated(const Text& text);

/// Calls `retranslate` now, and after each change of language for as long as `context` lives.
void keepTranslated(QObject* context, const std::function<void()>& retranslate);

/// Keeps one property in the current language: `bindText(label, &QLabel::setText, msg::kScore)`.
template <typename Object, typename Base>
void bindText(Object* object, void (Base::*setter)(const QString&), const Text& text)
{
    keepTranslated(object, [object, setter, text] { (object->*setter)(translated(text)); });
}

} // namespace snake::qt
