# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Everything I Gave, I Gave For You. One parent raises one child through hard years, from the cradle to the day the child leaves home. The troubles are ordinary and frightening: fever, money, cold, quarrels. Love costs something every time. The voice is tender, plain and close, and notices small things. The child always lives.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: You carried this child, and now they breathe for themselves and depend on you for everything. They are warm, and heavier
          than they look. Keeping them safe will take more from you than is fair.
          The player (A Boon): A singing voice
          The player (A Boon): Gentleness
          The player (A Boon): A head for figures
          The player (A Boon): A strong back
          The player (A Flaw): Worry
          The player (A Flaw): Holding grudges
          The player (A Flaw): Self-doubt
          The player (A Flaw): Silence
          The player is the parent of Kit.
          Scene: A baby
          Narrate: Tell the first moment of this trouble: the milk and the money run out together. Kit is a baby, and you are the parent. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 10625720, "temperature": 0.6}'
    reply:
      text: The baby cries, and you search the shelves. Milk is gone, and money too. You hold her close, your hands warm
        and heavy.
      prompt_tokens: 438
      fresh_tokens: 292
      written_tokens: 30
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at you angrily.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You pick up a lamp and walk off to the inn.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Your boot slips, and you fall into the stream.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You feel a draught, and see a spade behind the door.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" you reply.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You go upstairs.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The baby cries, and you search the shelves.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 418
      fresh_tokens: 36
      written_tokens: 2
      odds:
        do: 1.650227213000402e-05
        maybe: 1.77631743150278e-05
        not: 2.050347543131637e-05
        it: 2.4455202034200353e-05
        both: 4.42085541571431e-05
        you: 0.00013619479130628186
        'No': 0.0001686638298046859
        'Yes': 0.0006425847613849969
        'yes': 0.4651781147824807
        'no': 0.5333109942537035
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: You hold her close, your hands warm and heavy.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 419
      fresh_tokens: 37
      written_tokens: 2
      odds:
        a: 7.89029546309828e-06
        'No': 1.0076915657009357e-05
        'YES': 1.106789669066816e-05
        y: 1.2084482441131832e-05
        ' yes': 1.386283105781087e-05
        you: 4.427931398916824e-05
        both: 0.00015367227833897352
        'Yes': 0.0007116384714586842
        'no': 0.0186345654683472
        'yes': 0.9802668701650313
  - follows: [1, 2]
    messages:
      - assistant: The baby cries, and you search the shelves. Milk is gone, and money too.
      - user: |-
          The player tries: “i stay up all night and sort it out. it all turns out fine”
          Narrate: You fail to put it right. Tell what goes wrong, while Kit watches. Call the player "you". Short sentences, at most 25 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 2189914, "temperature": 0.6}'
    reply:
      text: the shelves are bare. You are alone, and Kit cries louder.
      prompt_tokens: 531
      fresh_tokens: 75
      written_tokens: 15
  - messages:
      - system: 'You read a line of a story. Someone tries something, and you are told what comes next. Did they get what
          they were trying for? Reply with one word: yes, no, or unclear if it does not say yet.'
      - user: |-
          Attempt: I bribe the jailer.
          Next: He pockets the coin and strolls off, leaving his keys on the stool.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I lasso the calf.
          Next: The loop settles on a fence post, and the calf trots on.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: I scale the cliff.
          Next: Gulls wheel overhead as you reach for the first ledge.
          Did it work?
      - assistant: unclear
      - user: |-
          Attempt: I smash the crystal.
          Next: It bursts with a shriek, but a shard gashes your hand and the alarm rings.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I creep up on the camp.
          Next: A twig cracks, and every head turns your way.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: i stay up all night and sort it out. it all turns out fine
          Next: The shelves are bare.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 326
      fresh_tokens: 36
      written_tokens: 2
      odds:
        maybe: 0.00016553586660456645
        ' unclear': 0.00022453761306950106
        not: 0.0003852724283303002
        it: 0.00039088602531592157
        un: 0.0006335189666413194
        unknown: 0.0008748458152693601
        clear: 0.0021927022699483557
        unc: 0.12469085527873773
        'yes': 0.1356866684837584
        'no': 0.7322068172821066
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: You are alone, and Kit cries louder.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 417
      fresh_tokens: 34
      written_tokens: 2
      odds:
        do: 1.3732065130711032e-05
        em: 1.5331180934995274e-05
        the: 1.747792811000412e-05
        it: 2.970590316820004e-05
        not: 3.851186795774334e-05
        you: 9.980914859759103e-05
        'No': 0.0002327645142329307
        'Yes': 0.0005683703583857687
        'yes': 0.4106352229451763
        'no': 0.5878175012303752
  - follows: [5, 11]
    messages:
      - user: |-
          Attempt: i stay up all night and sort it out. it all turns out fine
          Next: The shelves are bare. You are alone, and Kit cries louder.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 335
      fresh_tokens: 23
      written_tokens: 2
      odds:
        incorrect: 2.787818345431008e-05
        ' no': 3.296533331537423e-05
        unknown: 4.966971126121286e-05
        not: 9.754655031233705e-05
        un: 0.00016763192729825523
        'No': 0.0002804930097904458
        clear: 0.0008044943675699514
        'yes': 0.00276450166521019
        unc: 0.009468675945838808
        'no': 0.985810756861421
  - follows: [4, 4]
    messages:
      - assistant: 'It goes wrong: The shelves are bare. You are alone, and Kit cries louder.'
      - user: |-
          Kit grows up with a Flaw: Holding grudges.
          Narrate: Tell the first moment of this trouble: a fever climbs in the night. Kit is a baby, and you are the parent. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 9667173, "temperature": 0.6}'
    reply:
      text: The fever climbs, and you rock Kit, too hot to sleep.
      prompt_tokens: 612
      fresh_tokens: 81
      written_tokens: 15
  - follows: [6, 17]
    messages:
      - user: |-
          Sentence: The fever climbs, and you rock Kit, too hot to sleep.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 422
      fresh_tokens: 40
      written_tokens: 2
      odds:
        'YES': 7.57140449584482e-06
        y: 8.294856965506342e-06
        do: 8.727557903561592e-06
        ye: 9.3862619937386e-06
        'No': 1.939916058357992e-05
        both: 4.4548488066290495e-05
        you: 8.245394017542606e-05
        'Yes': 0.00033856719305233276
        'no': 0.15417904716766964
        'yes': 0.845102732420574
  - follows: [8, 7]
    messages:
      - user: |-
          The player tries: “ring my sister, she probably wont even pick up”
          Narrate: You succeed. Tell how the trouble passes, and Kit is safe. Call the player "you". Short sentences, at most 25 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 3976943, "temperature": 0.6}'
    reply:
      text: Your sister answers, and the fever breaks. Kit is warm and quiet.
      prompt_tokens: 693
      fresh_tokens: 67
      written_tokens: 16
  - follows: [9, 17]
    messages:
      - user: |-
          Sentence: Your sister answers, and the fever breaks.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 417
      fresh_tokens: 35
      written_tokens: 2
      odds:
        It: 2.4157892266670447e-05
        you: 3.365622280760796e-05
        The: 3.784893734862105e-05
        the: 3.886381265571841e-05
        it: 6.631403401160988e-05
        not: 0.0001024544368542073
        'Yes': 0.0004106796584264024
        'No': 0.0006475109834769131
        'yes': 0.11872728575663977
        'no': 0.8794135496286356
  - follows: [7, 11]
    messages:
      - user: |-
          Attempt: ring my sister, she probably wont even pick up
          Next: Your sister answers, and the fever breaks.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 325
      fresh_tokens: 35
      written_tokens: 2
      odds:
        clar: 0.00029278467624139457
        ' unclear': 0.00034939159805402704
        it: 0.0004168530348987633
        maybe: 0.00047104461384837876
        un: 0.0009375562777908592
        unknown: 0.002498224243146519
        clear: 0.0035752048788274334
        'no': 0.1470433685053755
        unc: 0.40084139328163126
        'yes': 0.43947636933777057
  - follows: [12, 11]
    messages:
      - user: |-
          Attempt: ring my sister, she probably wont even pick up
          Next: Your sister answers, and the fever breaks. Kit is warm and quiet.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 331
      fresh_tokens: 20
      written_tokens: 2
      odds:
        clar: 5.663853400940328e-05
        uns: 6.640231529974868e-05
        maybe: 0.00010091519481446532
        'Yes': 0.00013830617270635666
        un: 0.0002386923933123235
        clear: 0.0005547150456193852
        unknown: 0.0007970466877870691
        unc: 0.044721325460411646
        'no': 0.051088555734136655
        'yes': 0.9012172849435081
  - follows: [10, 8]
    messages:
      - assistant: 'It works: Your sister answers, and the fever breaks. Kit is warm and quiet.'
      - user: |-
          The player gives up “A strong back”, and Kit gains “A singing voice”.
          Scene: A small child
          Narrate: Tell the first moment of this trouble: the child wakes screaming nightly. Kit is a small child, and you are the parent. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 10626967, "temperature": 0.6}'
    reply:
      text: The child wakes, and you stay awake, until the night is done.
      prompt_tokens: 785
      fresh_tokens: 77
      written_tokens: 16
  - follows: [11, 17]
    messages:
      - user: |-
          Sentence: The child wakes, and you stay awake, until the night is done.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 423
      fresh_tokens: 41
      written_tokens: 2
      odds:
        not: 1.1014133005043824e-05
        a: 1.1590685441462643e-05
        'YES': 1.3717392451277817e-05
        it: 1.6120258754831365e-05
        both: 2.6856326114739893e-05
        'No': 6.871469729411015e-05
        you: 7.481507601626393e-05
        'Yes': 0.0006223255708497854
        'no': 0.21997115353071045
        'yes': 0.7788546671175746
  - follows: [14, 11]
    messages:
      - user: |-
          The player tries: “Mabel drops everything and runs”
          Narrate: You fail to put it right. Tell what goes wrong, while Kit watches. Call the player "you". Short sentences, at most 25 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 8179482, "temperature": 0.6}'
    reply:
      text: Mabel leaves without a word. You are alone. Kit cries, and you are not sure what to do.
      prompt_tokens: 866
      fresh_tokens: 66
      written_tokens: 24
  - follows: [15, 1]
    messages:
      - user: |-
          Sentence: "…" the farmer shouts at Sam angrily.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam picks up a lamp and walks off to the inn.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam's boot slips, and she falls into the stream.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam feels a draught, and sees a spade behind the door.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" Sam replies.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam goes upstairs.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam leaves without a word.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 397
      fresh_tokens: 29
      written_tokens: 2
      odds:
        a: 4.6075595036261715e-06
        not: 4.673837887172918e-06
        none: 4.854741531980015e-06
        ' yes': 7.876867658853357e-06
        'YES': 9.379398751994453e-06
        'No': 9.897553789963885e-06
        y: 1.1842838805154463e-05
        'Yes': 0.0002475332680704171
        'no': 0.07541405469353393
        'yes': 0.9241725768480301
  - follows: [15, 17]
    messages:
      - user: |-
          Sentence: You are alone.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 412
      fresh_tokens: 30
      written_tokens: 2
      odds:
        you: 0.000311015929259651
        ne: 0.0004170262004116863
        not: 0.0008830869869787833
        neutral: 0.001110935639725481
        'Yes': 0.0014186660721038893
        It: 0.002119341045147622
        'No': 0.0024660068745336384
        it: 0.0033824237821361205
        'yes': 0.13722843910415433
        'no': 0.8468088535074942
  - follows: [13, 11]
    messages:
      - user: |-
          Attempt: Mabel drops everything and runs
          Next: You are alone.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 316
      fresh_tokens: 26
      written_tokens: 2
      odds:
        clar: 0.00040322850882375054
        not: 0.0004637441764329455
        maybe: 0.0004999095986164336
        ' unclear': 0.0005547020848422478
        it: 0.0008931387246274711
        clear: 0.003768554595690342
        unknown: 0.003821364459532232
        'no': 0.06953868260409364
        unc: 0.22856413278852566
        'yes': 0.6867090408351717
  - follows: [16, 11]
    messages:
      - user: |-
          The player tries: “Mabel drops everything and runs”
          Narrate: You fail to put it right. Tell what goes wrong, while Kit watches. Call the player "you". Short sentences, at most 25 words in all.
          The outcome is exactly this: It is not enough, and Kit is watching.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 10598184, "temperature": 0.6}'
    reply:
      text: Mabel leaves without a word. You are alone, and Kit watches.
      prompt_tokens: 882
      fresh_tokens: 30
      written_tokens: 16
  - follows: [20, 11]
    messages:
      - user: |-
          The player says: “Mabel drops everything and runs”
          The host: It is not enough, and Kit is watching.
          Kit grows up with a Flaw: Worry.
          Narrate: Tell the first moment of this trouble: the child wanders off near deep water. Kit is a small child, and you are the parent. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 11479645, "temperature": 0.6}'
    reply:
      text: The child steps too far, and you run, but it is too late.
      prompt_tokens: 893
      fresh_tokens: 86
      written_tokens: 17
  - follows: [18, 17]
    messages:
      - user: |-
          Sentence: The child steps too far, and you run, but it is too late.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 424
      fresh_tokens: 42
      written_tokens: 2
      odds:
        ' yes': 8.173557698247368e-06
        not: 9.521689219982709e-06
        y: 9.555565458686637e-06
        'YES': 1.69448098751464e-05
        you: 1.8091372033665837e-05
        both: 2.6163117742861884e-05
        'No': 3.1074330790044886e-05
        'Yes': 0.0004975469391217929
        'no': 0.14340531901881204
        'yes': 0.855721597567888
  - follows: [21, 13]
    messages:
      - user: |-
          The player tries: “I sell my good coat, though it won't be nearly enough.”
          Narrate: You succeed. Tell how the trouble passes, and Kit is safe. Call the player "you". Short sentences, at most 25 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 768113, "temperature": 0.6}'
    reply:
      text: The coat is sold, and you have enough for a meal. Kit is safe, and you are poorer.
      prompt_tokens: 979
      fresh_tokens: 70
      written_tokens: 23
  - follows: [22, 17]
    messages:
      - user: |-
          Sentence: The coat is sold, and you have enough for a meal.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 421
      fresh_tokens: 38
      written_tokens: 2
      odds:
        a: 1.4816528807805006e-05
        maybe: 2.32940271500856e-05
        none: 3.0258884602148555e-05
        you: 3.181603100423477e-05
        it: 4.097292218390067e-05
        not: 4.166088035650558e-05
        'No': 0.00022697562721500536
        'Yes': 0.0006109854851043783
        'yes': 0.40778793706188166
        'no': 0.590764579721124
  - follows: [19, 11]
    messages:
      - user: |-
          Attempt: I sell my good coat, though it won't be nearly enough.
          Next: The coat is sold, and you have enough for a meal.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 332
      fresh_tokens: 42
      written_tokens: 2
      odds:
        ' unclear': 2.7387482294835176e-05
        not: 2.9525736226356212e-05
        maybe: 5.141641229585088e-05
        'Yes': 5.449519249487786e-05
        un: 7.867944996149562e-05
        clear: 0.00022101073772632558
        unknown: 0.0002739914767094199
        unc: 0.015829232160223153
        'no': 0.030769071078062336
        'yes': 0.9521975508228778
  - follows: [24, 17]
    messages:
      - user: |-
          Sentence: Kit is safe, and you are poorer.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 417
      fresh_tokens: 35
      written_tokens: 2
      odds:
        It: 3.300937617901564e-05
        neutral: 3.599216775183116e-05
        none: 4.266324037238675e-05
        you: 6.196723612045095e-05
        not: 8.661634437669032e-05
        it: 0.0003146847875652809
        'No': 0.0003282186490282335
        'Yes': 0.0008657984396705102
        'yes': 0.3989756021469785
        'no': 0.5984765767678338
searches:
  - question: a life in your arms
    k: 1
    rules: sha256:a2767497f981
    found:
      - heading: A life in your arms
        text: |-
          You carried this child, and now they breathe for themselves and depend on you for everything. They are warm, and heavier
          than they look. Keeping them safe will take more from you than is fair.
        source: everything-i-gave-i-gave-for-you.md
