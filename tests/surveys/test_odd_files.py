from tests.datasets.test_archives import unflagged
from tests.support.surveys import parts, photo, post_survey, survey_path, zipped


def test_the_answer_names_the_sheets_encoding_and_the_skipped_files(client):
    files = {"a.png": photo(1), "a.dng": b"II*\0"}
    survey = post_survey(client, files, sheet="file,plot\na.png,Řádek\n".encode("cp1250")).json()
    assert survey["progress"]["total"] == 1
    assert "'a.dng'" in survey["notices"][0]
    assert "Windows-1252" in survey["notices"][1]

    path = survey_path(post_survey(client, {}, open="true"))
    added = client.post(f"{path}/photos", files=parts({"a.zip": zipped({"a.png": photo(1), "a.csv": b"a"})}))
    assert added.json()["notices"] == ["Files that are not photos are skipped: 1, such as 'a.csv'."]


def test_a_zip_from_chinese_windows_needs_its_encoding(client):
    files = {"a.zip": unflagged("温室/a.png", "gbk", photo(1))}
    assert "zip_encoding" in post_survey(client, files).json()["detail"]
    [plot] = client.get(f"{client.run(files, zip_encoding='gbk')}/plots").json()["items"]
    assert plot["plot"] == "温室"
