"""The report's page, as a real browser lays it out."""

import html
import json
import re
import shutil
import subprocess
import unittest

from selftest.benchmarks.test_report import files_of_one_machine, troubled_cluster
from selftest.support import HiplitTestCase, hiplit, needs, slow

# The page forbids scripts, so a second page measures it through a frame.
INSPECTOR = """<pre id="found"></pre>
<iframe src="report.html" style="width: WIDTHpx; height: 900px" onload="
  const page = this.contentDocument, box = id => page.getElementById(id)?.getBoundingClientRect();
  found.textContent = JSON.stringify({
    text: page.body.innerText,
    drawn: [...page.images].map(image => image.naturalWidth > 0),
    links: [...page.querySelectorAll('[src], [href]')].filter(
      element => !element.src?.startsWith('data:')).length,
    scripts: page.scripts.length,
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    nodesEnd: box('nodes')?.bottom});
"></iframe>"""


@slow
@needs("report")
@unittest.skipUnless(shutil.which("chromium"), "needs Chromium")
class Browser(HiplitTestCase):
    def inspect(self, width):
        inspector = self.folder / "inspector.html"
        inspector.write_text(INSPECTOR.replace("WIDTH", str(width)))
        options = ["--headless", "--no-sandbox", "--allow-file-access-from-files", "--dump-dom"]
        options += ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        command = [
            "chromium",
            *options,
            f"--user-data-dir={self.folder}/profile",
            inspector.as_uri(),
        ]
        dom = subprocess.run(
            command, capture_output=True, text=True, timeout=120, check=True
        ).stdout
        found = json.loads(html.unescape(re.search(r'id="found">(.*?)</pre>', dom, re.DOTALL)[1]))
        self.assertEqual((found["links"], found["scripts"], found["overflow"]), (0, 0, 0))
        self.assertEqual(set(found["drawn"]), {True})
        return found

    def test_the_page_is_whole_on_a_desktop_and_a_phone(self):
        hiplit("report", *files_of_one_machine(self.folder), cwd=self.folder)
        for width in 1200, 400:
            self.assertIn("z_bad<script>alert(1)</script>", self.inspect(width)["text"])

    def test_two_hundred_nodes_fit_one_screen(self):
        hiplit("report", troubled_cluster(self.folder / "results", 200), cwd=self.folder)
        found = self.inspect(1200)
        self.assertIn("node200", found["text"])
        self.assertLess(found["nodesEnd"], 1080)
