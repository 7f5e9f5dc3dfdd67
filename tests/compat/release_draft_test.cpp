#include "tests/compat/release_folder.h"
#include "ui/qt/editor/draft_file.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

class ReleaseDraftTest : public QObject {
    Q_OBJECT

private slots:
    void theReleasesDraftIsOfferedBackAndNotWrittenOver()
    {
        const ScratchFolder folder;
        copyReleaseFolder(folder);
        const qt::Draft other{.map = emptyField({5, 5})};
        QVERIFY(qt::DraftFile::claimNew(folder.path()).value().write(other));

        const qt::Draft draft = qt::DraftFile::claimAbandoned(folder.path()).value().read().value();
        QCOMPARE(draft.map.info.name, "Pond");
        QCOMPARE(draft.map.size(), (Size{30, 22}));
        QVERIFY((draft.map.tiles[{9, 4}].isWall() && !draft.map.tiles[{10, 4}].isWall()));
        QVERIFY(draft.origin.file.empty());
    }
};

QTEST_APPLESS_MAIN(ReleaseDraftTest)
#include "release_draft_test.moc"
