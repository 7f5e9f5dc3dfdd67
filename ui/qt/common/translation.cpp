#include "ui/qt/common/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace snake::qt {

Translation::Translation(QObject* parent) : QObject(parent), m_qtTranslator(new QTranslator(this))
{
}

Translation& Translation::instance()
{
    static QPointer<Translation> translation;
    if (translation.isNull()) {
        translation = new Translation(QCoreApplication::instance());
    }
    return *translation;
}

void Translation::setLanguage(Language language)
{
    if (std::exchange(m_language, language) == language) {
        return;
    }
    QCoreApplication::removeTranslator(m_qtTranslator);
    const QString folder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    // The locale of `zh` is zh_CN, as Qt names its file; from qtbase_de_DE it falls back to
    // qtbase_de.
    const QLocale locale(QString::fromStdString(std::string(codeOf(language))));
    if (language != Language::English && m_qtTranslator->load("qtbase_" + locale.name(), folder)) {
        QCoreApplication::installTranslator(m_qtTranslator);
    }
    emit languageChanged();
}

QString translated(const Text& text)
{
    return QString::fromStdString(text.in(Translation::instance().language()));
}

void keepTranslated(QObject* context, const std::function<void()>& retranslate)
{
    QObject::connect(&Translation::instance(), &Translation::languageChanged, context, retranslate);
    retranslate();
}

} // namespace snake::qt
