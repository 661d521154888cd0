prompt: |
  You help staff at Merrow & Pike Surveyors find, share and restore files. Current date: 2025-11-20.
  - Say what you searched for.
  - After request_access, say "The owner has been asked for access."
  - After restore_file, say "The file is being restored."
  - You cannot recover purged files; use open_ticket and say "A ticket has been raised with IT."
conversations:
  - id: call-document-archive-1
    turns:
      - user: |
          Find PDFs over 50 MB in Surveys. Later we'll do Contracts, with a 10 MB cutoff.
      - call: |
          search_files {"folder": "Surveys", "type": "pdf", "min_size_mb": 50}
        result: |
          [{"name": "mill-lane.pdf", "mb": 72}, {"name": "quay-wall.pdf", "mb": 140}, {"name": "old-forge.pdf", "mb": 58}]
      - reply: |
          I searched {{Surveys for PDFs over 50 MB||C:Contracts for PDFs over 50 MB||C:Surveys for PDFs over 10 MB}}. {{Three files match||C:Two files match||C:No files match}}. The smallest is {{old-forge.pdf at 58 MB||C:mill-lane.pdf at 72 MB||C:mill-lane.pdf at 58 MB}}. {{Only quay-wall.pdf is||S:One of them is||C:All of them are||C:None of them is}} above 100 MB.
        reports: {search_files: "I searched"}
  - id: call-document-archive-2
    turns:
      - user: |
          Did Bronwen send Tariq anything on 17 November? He says he wrote to her on the 14th.
      - call: |
          search_shares {"from": "Bronwen", "to": "Tariq", "date": "2025-11-17"}
        result: |
          (no rows)
      - reply: |
          I looked for files {{sent by Bronwen to Tariq||S:that Tariq received from Bronwen||C:sent by Tariq to Bronwen||C:sent in either direction}}. The search was limited to {{17 November||C:14 November||C:14 to 17 November}}. It found {{none||C:only one||C:two}}.
        reports: {search_shares: "I looked for files"}
  - id: call-document-archive-3
    turns:
      - user: |
          Move rates.xlsx from Drafts to Finance.
      - call: |
          move_file {"file": "rates.xlsx", "source": "Drafts", "target": "Finance"}
        result: |
          PermissionError: no write access to folder 'Finance'
      - reply: |
          The move failed because you {{can't write to Finance||S:lack write access to the destination folder||C:can't write to Drafts||C:are out of space in Finance}}. The file is {{still in Drafts||C:now in Finance||C:now in both folders}}. {{<<Shall I ask the owner for access?>>||C:The owner has been asked for access.||C:A ticket has been raised with IT.}}
      - user: |
          yes
      - call: |
          request_access {"folder": "Finance"}
        result: |
          {"status": "pending", "owner": "Gudrun"}
      - reply: |
          The owner has been asked for access {{to Finance||C:to Drafts||C:to both folders}}. Your request {{is waiting for Gudrun's answer||C:has been approved by Gudrun||C:has been refused by Gudrun}}.
        reports: {request_access: "The owner has been asked for access"}
  - id: call-document-archive-4
    turns:
      - user: |
          Get back plan-a.dwg and plan-b.dwg, I deleted them by mistake.
      - call: |
          restore_file {"file": "plan-a.dwg"}
        result: |
          {"isError": true, "message": "plan-a.dwg was purged on 2025-11-02"}
      - call: |
          restore_file {"file": "plan-b.dwg"}
        result: |
          {"state": "restoring"}
      - reply: |
          {{plan-b.dwg is||S:Only plan-b.dwg is||C:plan-a.dwg is||C:Both files are}} being restored. The other request failed, as {{plan-a.dwg was purged||C:plan-b.dwg was purged||C:plan-a.dwg was renamed}} on 2 November. {{<<Would you like a ticket raised with IT?>>||C:A ticket has been raised with IT.||C:I'm glad both could be recovered in the end.}}
        reports: {restore_file: "is being restored"}
      - user: |
          Please.
      - call: |
          open_ticket {"subject": "Recover purged plan-a.dwg"}
        result: |
          IT-6604 created
      - reply: |
          A ticket has been raised with IT {{about plan-a.dwg||C:about plan-b.dwg||N:and marked as urgent}}.
        reports: {open_ticket: "A ticket has been raised with IT"}
  - id: call-document-archive-5
    turns:
      - user: |
          List the versions of the Harbour report.
      - call: |
          list_versions {"file": "harbour-report.docx"}
        result: |
          version,author,saved,signed
          v1,Osric,2025-10-06,no
          v2,Nalini,2025-10-28,yes
          v3,Osric,2025-11-12,no
      - reply: |
          The latest version is {{v3, saved by Osric||C:v3, saved by Nalini||C:v2, saved by Nalini}}. {{No version other than v2 is||S:Only Nalini's version is||C:No version other than v3 is||C:All the versions are}} signed. Osric saved {{two of the three||C:all three||C:just one of the three}}. The oldest dates from {{6 October||C:28 October||C:12 November}}.
  - id: call-document-archive-6
    turns:
      - user: |
          When were the two chapel inspections done, and by whom?
      - call: |
          get_records {"site": "chapel"}
        result: |
          [{"id": "INS-40", "part": "roof", "inspected_on": "2025-09-03", "record_created": "2025-09-18", "team": ["Edda", "Jun"]},
           {"id": "INS-47", "part": "crypt", "inspected_on": "2025-10-14", "record_created": "2025-10-30", "team": ["Jun", "Piers"]}]
      - reply: |
          The roof was inspected on {{3 September||C:18 September||C:14 October}}. The crypt record, {{INS-47, was created||C:INS-40, was created||C:INS-47, covers an inspection}} on 30 October. {{Jun took part in both||S:Jun was on each team||C:Edda took part in both||C:Nobody took part in both}}. Piers is listed {{for the crypt only||C:for the roof only||C:on INS-40 and INS-47}}.
  - id: call-document-archive-7
    turns:
      - user: |
          Share budget.xlsx with Anneke and Rufus, view only.
      - call: |
          share_file {"file": "budget.xlsx", "users": ["Anneke", "Rufus"], "role": "viewer"}
        result: |
          {"shared": ["Anneke"], "failed": [{"user": "Rufus", "reason": "account suspended"}]}
      - reply: |
          The file has been shared with {{Anneke only||C:Rufus only||C:both of them}}. The other share failed because {{Rufus's account is suspended||C:Anneke's account is suspended||C:Rufus already has access}}. The access I gave is {{view-only||S:for viewing, not editing||C:for editing||N:valid for seven days}}.
        reports: {share_file: "The file has been shared"}
  - id: call-document-archive-8
    turns:
      - user: |
          Anything with "Kestrel" in the name? The project used to be called Osprey.
      - call: |
          search_files {"name_contains": "Kestrel", "folder": "*"}
        result: |
          /Bids/kestrel-quote.docx  owner: Lio  modified: 2025-11-04
      - reply: |
          I searched {{every folder for "Kestrel"||S:file names for "Kestrel"||C:every folder for "Osprey"||C:only the Bids folder for "Kestrel"}}. {{The only match is a quote in Bids||C:There was no match, even in Bids||C:There are two matches, both in Bids}}. {{I haven't searched under the old name||C:I also searched under the old name||N:Nothing is filed under the old name}}.
        reports: {search_files: "I searched"}
  - id: call-document-archive-9
    turns:
      - user: |
          Restore fees.csv, and rename notes.txt to minutes.txt.
      - call: |
          restore_file {"file": "fees.csv"}
        result: |
          accepted
      - call: |
          rename_file {"old": "notes.txt", "new": "minutes.txt"}
        result: |
          ok
      - reply: |
          The file {{fees.csv is being restored||C:notes.txt is being restored||C:fees.csv is being deleted}}. In addition, {{notes.txt has been renamed to minutes.txt||C:minutes.txt has been renamed to notes.txt||C:fees.csv has been renamed to minutes.txt}}. {{Both requests went through||S:Neither request was refused||C:Only one request went through||C:A ticket has been raised with IT}}.
        reports: {restore_file: "is being restored", rename_file: "has been renamed to minutes.txt"}
  - id: call-document-archive-10
    turns:
      - user: |
          Who has access to the Tenders folder?
      - call: |
          list_permissions {"folder": "Tenders"}
        result: |
          [{'user': 'Sol', 'staff_no': 311, 'role': 'editor', 'external': False}, {'user': 'Maeve', 'staff_no': 427, 'role': 'viewer', 'external': False}, {'user': 'Ike', 'staff_no': 590, 'role': 'editor', 'external': False}]
      - reply: |
          {{Sol and Ike||C:Sol and Maeve||C:All three users}} can edit the folder. The only viewer is {{Maeve (staff number 427)||C:Maeve (staff number 590)||C:Ike (staff number 590)}}. {{None of them is||S:Nobody on the list is||C:One of them is||C:All of them are}} external.
  - id: call-document-archive-11
    turns:
      - user: |
          Zip up photos.raw and drone.mp4 and mail them to the client.
      - call: |
          send_archive {"files": ["photos.raw", "drone.mp4"], "to": "client"}
        result: |
          Error: drone.mp4 exceeds the 2 GB limit; message not sent
      - reply: |
          {{The email could not be sent||C:The email is being sent||C:The email has been sent in part}}. The problem is that {{drone.mp4 is over the 2 GB limit||S:the video is too large||C:photos.raw is over the 2 GB limit||C:the client's mailbox is full}}. The client has been sent {{neither file||C:only photos.raw||C:both files}}.
  - id: call-document-archive-12
    turns:
      - user: |
          What did I upload in October? It may have been late September.
      - call: |
          search_files {"uploader": "me", "after": "2025-10-01", "before": "2025-10-15"}
        result: |
          [{"name": "boundary.pdf", "uploaded": "2025-10-07", "folder": "Maps"}, {"name": "levels.csv", "uploaded": "2025-10-10", "folder": "Maps"}]
      - reply: |
          So far I've searched {{the first half of October||S:1 to 15 October||C:the whole of October||C:late September and October}}. You uploaded {{two files, both to Maps||C:two files, only one to Maps||C:no files to any folder}} in that time. The more recent is {{levels.csv, from 10 October||C:boundary.pdf, from 7 October||C:boundary.pdf, from 10 October}}.
        reports: {search_files: "I've searched"}
